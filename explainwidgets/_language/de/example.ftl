example-title =
    { $task ->
        [number] Referenzfälle
       *[class]
            { $actual ->
                [true] Referenzfälle mit „{ $name }“
               *[false] Referenzfälle mit der Prognose „{ $name }“
            }
    }
example-role =
    { $role ->
       *[prototype] Typisch
        [criticism] Ausnahme
    }
example-share = Steht für
example-output =
    { $task ->
        [score] Bewertung für „{ $name }“
        [number] Prognose
       *[class] Wahrscheinlichkeit für „{ $name }“
    }
example-count = Aus { noun-n-cases-dative }.
example-sampled = Aus { noun-n-cases-dative }, von denen { $most } zufällig gezogen wurden.
example-typical = Ein typischer Fall steht für die Fälle, die ihm ähnlicher sind als den anderen typischen.
example-exception = Eine Ausnahme steht für einige davon, die sie besser vertritt.
example-left-out = Nicht gezeigt: { noun-n-features }.
example-similar-title = Die ähnlichsten Referenzfälle
example-this-case = Dieser Fall
example-similarity = Ähnlichkeit
example-similar-note = Fett gedruckte Werte weichen von diesem Fall ab. Für die Ähnlichkeit zählt jedes Merkmal gleich viel.
