case-heading = Fall
case-row-heading = Zeile
case-verdict-class = Das Modell prognostiziert „{ $name }“ ({ noun-amount }).
case-verdict-other = Das Modell prognostiziert „{ $name }“.
case-verdict-number = Das Modell prognostiziert { $number }.
case-chance-is = Die { noun-output } beträgt { $chance }.
case-chance-heading =
    { $bound ->
        [under] Unter { $chance } Wahrscheinlichkeit für „{ $name }“
        [over] Über { $chance } Wahrscheinlichkeit für „{ $name }“
       *[none] { $chance } Wahrscheinlichkeit für „{ $name }“
    }
case-number-heading = Prognose: { $number }
case-score-heading = Bewertung für „{ $name }“: { $number }
case-answer = „{ $name }“ ({ noun-amount })
case-answer-other =
    { $task ->
        [score] „{ $name }“ (Bewertung für „{ $other }“: { $chance })
       *[class] „{ $name }“ ({ $chance } Wahrscheinlichkeit für „{ $other }“)
    }
case-rule-ending =
    { $task ->
        [score]
            { $tie ->
                [true] „{ $name }“, wenn seine Bewertung dafür mindestens { $limit } beträgt.
               *[false] „{ $name }“, wenn seine Bewertung dafür über { $limit } liegt.
            }
       *[class]
            { $tie ->
                [true] „{ $name }“, wenn die Wahrscheinlichkeit dafür mindestens { $limit } beträgt.
               *[false] „{ $name }“, wenn die Wahrscheinlichkeit dafür über { $limit } liegt.
            }
    }
case-rule = Es prognostiziert { case-rule-ending }
case-rule-alone = Das Modell prognostiziert { case-rule-ending }
case-actual = Tatsächliches Ergebnis: { $outcome }
case-right = Das Modell lag richtig
case-wrong = Das Modell lag falsch
case-exact = Das Modell trifft genau
case-too-high = Das Modell liegt um { $amount } zu hoch
case-too-low = Das Modell liegt um { $amount } zu niedrig
case-towards =
    { $task ->
        [number] Erhöht die Prognose
       *[class] Spricht für „{ $name }“
    }
case-away =
    { $task ->
        [number] Senkt die Prognose
       *[class] Spricht gegen „{ $name }“
    }
case-subject = { $label }: { $value }
case-typical = typisch: { $value }
case-compared =
    { $n ->
        [0] { case-typical }
        [1] verglichen mit: { $value }
       *[other] typisch für die Vergleichsfälle: { $value }
    }
case-typical-same = derselbe Wert
case-reason-effect =
    { $task ->
        [up] { $size } höher
        [down] { $size } niedriger
       *[class] { $size } für „{ $name }“
    }
case-reason =
    { $stands_in ->
        [true] { $subject } ({ case-reason-effect }, als Shapley-Wert)
       *[false] { $subject } ({ case-reason-effect })
    }
case-no-reason = { noun-no-single-part } ändert diese Prognose für sich allein. Mehrere { noun-parts } können zusammen wirken.
case-empty-text = Der Text ist leer.
case-list =
    { $list ->
        [misclassified] Falsch eingestuft
        [confidently-wrong] Sicher, aber falsch
        [borderline] Grenzfälle
        [largest-errors] Größte Fehler
       *[models-disagree] Modelle uneinig
    }
case-list-largest = Das sind die schlechtesten { $share } der Prognosen.
case-list-rule =
    { $list ->
        [borderline] Diese Fälle liegen höchstens { $points } Punkte von einer anderen Antwort entfernt.
       *[confidently-wrong] Das Modell lag falsch, obwohl es zu mindestens { $chance } sicher war.
    }
case-list-rule-of-scores =
    { $list ->
        [borderline] Ihre zwei höchsten Bewertungen liegen höchstens { $lead } auseinander.
       *[confidently-wrong] Das Modell lag falsch, obwohl die Bewertung seiner Antwort um mindestens { $lead } vorn lag.
    }
case-list-rule-of-two =
    { $task ->
        [score]
            { $list ->
                [borderline] Ihre Bewertung für „{ $name }“ liegt nahe der Schwelle, zwischen { $low } und { $high }.
               *[confidently-wrong] Diese Fehler lagen weit von der Schwelle: „{ $name }“ trat trotz einer Bewertung von höchstens { $low } ein oder blieb trotz mindestens { $high } aus.
            }
       *[class]
            { $list ->
                [borderline] Ihre Wahrscheinlichkeit für „{ $name }“ liegt nahe der Schwelle, zwischen { $low } und { $high }.
               *[confidently-wrong] Diese Fehler lagen weit von der Schwelle: „{ $name }“ trat trotz einer Wahrscheinlichkeit von höchstens { $low } ein oder blieb trotz mindestens { $high } aus.
            }
    }
case-function = Funktion
case-output = { $model }, Ausgabe { $output }
