list-ready-made = Vorgefertigte Listen
list-filters = Fälle filtern
list-search-hint =
    { $kind ->
        [table] ID oder Wert (keine Zahl)
        [text] ID oder beliebige Wörter
        [mixed] ID oder beliebige Wörter
       *[other] ID
    }
list-any = Alle
list-choose = Auswählen…
list-main-reason = Hauptgrund
list-counted = { $label } ({ $n })
list-in-use = Aktive Filter
list-uses = Enthält { $word }
list-no-case = (kein Fall)
list-remove = Filter { $filter } entfernen
list-clear = Filter löschen
list-table = Tabelle der Fälle
list-found = { $found } von { noun-n-cases-dative }
list-none-found = Kein Fall passt
list-page = Seite { $page } von { $n }
list-text = Text
list-image = Bild
list-prediction = Prognose
list-confidence =
    { $task ->
        [score] Bewertung
       *[class] Sicherheit
    }
list-chance-of =
    { $task ->
        [score] Bewertung für „{ $name }“
       *[class] Wahrscheinlichkeit für „{ $name }“
    }
list-error = Abweichung
list-reasons =
    { $binary ->
        [true] { list-reasons-of }, mit ihrem Einfluss auf „{ $name }“
       *[false] { list-reasons-of } für die Prognose
    }
list-reasons-of =
    { $models ->
        [1] Hauptgründe
       *[other] Hauptgründe ({ $model })
    }
list-unknown = unbekannt
list-wrong = Modell lag falsch
list-no-reason = Keiner für sich allein
list-stand-in = { $effect }, als Shapley-Wert
list-download = Als CSV herunterladen
list-preparing = Wird vorbereitet… { $percent } %
list-file = Faelle
list-chance =
    { $task ->
        [score] Bewertung für { $name }
       *[class] Wahrscheinlichkeit für { $name }
    }
list-reason =
    { $binary ->
        [true] Grund { $number } (Einfluss auf „{ $name }“)
       *[false] Grund { $number }
    }
