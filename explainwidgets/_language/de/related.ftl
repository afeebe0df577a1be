related-skipped = Dafür sind mindestens { $n } Fälle in den Trainingsdaten nötig.
related-scope = Geprüft wurden nur Paare mit einem der { $n } einflussreichsten Merkmale.
related-passed = In den Trainingsdaten hängen keine zwei Merkmale eng zusammen.
related-found =
    { $same ->
        [true] In den Trainingsdaten lässt sich von { $first } und { $second } das eine aus dem anderen ablesen.
       *[false] In den Trainingsdaten hängen { $first } und { $second } eng zusammen.
    } { $credit ->
        [none] Keines hat für sich allein Einfluss, zusammen können sie aber wirken.
        [taken] { $first } erhält fast den ganzen Einfluss und steht womöglich für beide.
       *[shared] Beide haben Einfluss; keines sollte daher für sich allein gelesen werden.
    }
related-count = Insgesamt hängen { $n } Paare eng zusammen.
related-next = Stehen sie bei einem Fall zusammen unter den Gründen, zählen Sie sie als einen Grund.
related-other = Hängt zusammen mit
related-strength = Stärke
related-shares = Ihre Anteile am gesamten Einfluss
related-groups = { $first }; { $last }
related-note = Die Stärke reicht von 0 bis 1 und gilt ab { $limit } als eng. Vorgeschlagene Gruppen: { $groups }.
