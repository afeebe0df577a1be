live-invitation = Diese Datei enthält das Modell selbst. Probieren Sie es aus: { $new }.
live-invitation-cases = Oder { $cases } und ändern Sie seine Werte.
live-enter = Geben Sie einen neuen Fall ein
live-open = öffnen Sie einen Fall
live-edit = Werte ändern
live-new = Neuer Fall
live-about = Das Modell selbst
live-about-carried = Es ist in dieser Datei enthalten, damit sich beliebige Werte ausprobieren lassen. Wer die Datei hat, kann das Modell nutzen und kopieren, und ein großes Modell kann Einzelheiten der Fälle preisgeben, aus denen es gelernt hat. Die Kopie wurde mit dem echten Modell abgeglichen und prüft sich bei jedem Öffnen der Datei selbst.
live-unsound = Das Bearbeiten ist abgeschaltet: In diesem Browser gibt das Modell in dieser Datei nicht die Antworten, die das echte Modell gab. Versuchen Sie einen anderen Browser oder bitten Sie um eine neue Kopie der Datei.

live-title = Was wäre, wenn: { $heading } { $id }
live-back = Zurück zum Fall
live-not-real = kein echter Fall
live-made-up = Was Sie hier eingeben, ist erfunden. Es zeigt, wie das Modell antworten würde, und ändert nichts am Bericht.
live-typical-rest = Wo Sie nichts eingegeben haben, stehen typische Werte.
live-unseen-level = ein dem Modell unbekannter Wert
live-field-days = { $label } (Tage)
live-clash = Diesen Wert von { $label } hat das Modell kaum je zusammen mit diesem Wert von { $other } gesehen; seine Antwort ist daher zweifelhaft.

live-unreadable =
    { $kind ->
        [date] { $label } braucht ein vollständiges Datum.
       *[number] { $label } braucht eine Zahl, geschrieben wie { $example }.
    }
live-unknown-value =
    { $kind ->
        [level] „{ $value }“ gehört nicht zu den Werten von { $label }, die dieses Modell anbietet.
       *[other] Die Adresse nennt „{ $value }“ für { $label }; das lässt sich nicht lesen. Geben Sie den Wert hier ein.
    }
live-unknown-column = Die Adresse nennt „{ $column }“; das ist keine Spalte des Modells. Korrigieren Sie sie oder drücken Sie „Zurücksetzen“.
live-needs-value = Das Modell braucht einen Wert für { $label }.
live-limit =
    { $side ->
        [low] Für einen Wert von { $label } unter { $limit } kann diese Datei nicht antworten.
       *[high] Für einen Wert von { $label } über { $limit } kann diese Datei nicht antworten.
    }
live-no-answer = Für so extreme Werte hat das Modell keine Antwort.

live-curve = Ein Merkmal über seinen ganzen Bereich
live-flip =
    { $way ->
        [up] Steigt { $label }, ändert sich die Prognose erstmals bei { $value }, zu „{ $name }“.
        [down] Sinkt { $label }, ändert sich die Prognose erstmals bei { $value }, zu „{ $name }“.
       *[none] Liegt { $label } bei { $value }, ändert sich die Prognose zu „{ $name }“.
    }
live-no-flip = Für sich allein ändert kein Wert von { $label } zwischen { $low } und { $high } die Prognose.
live-curve-key = Alle anderen Werte bleiben wie oben.
live-curve-dot = Der gefüllte Punkt ist der jetzige Wert.
live-curve-shade = In den schattierten Bereichen lautet die Prognose anders.
