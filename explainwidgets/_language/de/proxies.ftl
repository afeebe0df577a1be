proxies-skipped = Dafür sind ein weiteres Merkmal und mindestens { $n } Fälle in zwei Gruppen nötig.
proxies-sees =
    { $sees ->
        [true] Das Modell sieht { $label } direkt.
       *[false] Das Modell sieht { $label } nicht direkt.
    }
proxies-found =
    { $n ->
        [one] { $labels } kann stellvertretend dafür oder für eine der Gruppen stehen und macht { $share } des gesamten Einflusses aus.
       *[other] { $labels } können stellvertretend dafür oder für eine der Gruppen stehen und machen { $share } des gesamten Einflusses aus.
    }
proxies-none = Kein anderes einzelnes Merkmal hängt eng damit zusammen.
proxies-together = Zusammen verraten die anderen Merkmale bei { $share } der Fälle die Gruppe, gegenüber { $guess }, wenn man immer die größte Gruppe nennt.
proxies-not-together = Auch zusammen verraten die anderen die Gruppe eines Falls nicht viel besser als Raten.
proxies-next = { $label } wegzulassen verbirgt es daher nicht. Prüfen Sie, ob die damit verbundenen Merkmale für die Entscheidung nötig sind.
proxies-tie = Zusammenhang mit { $label }
proxies-note = Ein Zusammenhang reicht von 0 bis 1. Ab { $limit } gilt ein Merkmal als Stellvertreter: Das Modell kann damit die Gruppen unterscheiden.
