### Model-translated from ../en, whose comments explain each message's values.
### The reader is “Sie”.
###
### case                Fall
### feature             Merkmal
### region              Bereich
### prediction          Prognose
### outcome             Ergebnis
### chance              Wahrscheinlichkeit
### cut-off             Schwelle
### reason              Grund
### effect, push        Einfluss
### towards, away from  für, gegen
### check               Prüfung
### false alarm         Fehlalarm
### caught, missed      erkannt, übersehen
### flagged             markiert
### reference data      Referenzdaten

noun-part =
    { $part ->
       *[feature] Merkmal
        [word] Wort
        [sentence] Satz
        [region] Bereich
    }
noun-parts =
    { $part ->
       *[feature] Merkmale
        [word] Wörter
        [sentence] Sätze
        [region] Bereiche
    }
noun-part-capital = { noun-part }
noun-parts-capital = { noun-parts }
noun-n-parts =
    { $n ->
        [one] { $n } { noun-part }
       *[other] { $n } { noun-parts }
    }
noun-n-cases =
    { $n ->
        [one] { $n } Fall
       *[other] { $n } Fälle
    }
noun-n-features =
    { $n ->
        [one] { $n } Merkmal
       *[other] { $n } Merkmale
    }
noun-output =
    { $task ->
        [score] Bewertung für „{ $name }“
        [number] Prognose
       *[class] Wahrscheinlichkeit für „{ $name }“
    }
noun-amount =
    { $task ->
        [score] Bewertung { $chance }
       *[class] { $chance }
    }

## Forms that English does not need

noun-n-cases-dative =
    { $n ->
        [one] { $n } Fall
       *[other] { $n } Fällen
    }
noun-n-features-dative =
    { $n ->
        [one] { $n } Merkmal
       *[other] { $n } Merkmalen
    }
noun-parts-dative = { noun-parts }n
noun-no-single-part =
    { $part ->
       *[feature] Kein einzelnes Merkmal
        [word] Kein einzelnes Wort
        [sentence] Kein einzelner Satz
        [region] Kein einzelner Bereich
    }
noun-a-part-accusative =
    { $part ->
       *[feature] ein Merkmal
        [word] ein Wort
        [sentence] einen Satz
        [region] einen Bereich
    }
noun-a-part-genitive =
    { $part ->
       *[feature] eines Merkmals
        [word] eines Wortes
        [sentence] eines Satzes
        [region] eines Bereichs
    }
