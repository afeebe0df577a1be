example-title =
    { $task ->
        [number] Cas de référence
       *[class]
            { $actual ->
                [true] Cas de référence de « { $name } »
               *[false] Cas de référence prédits « { $name } »
            }
    }
example-role =
    { $role ->
       *[prototype] Typique
        [criticism] Exception
    }
example-share = Représente
example-output =
    { $task ->
        [score] Note de « { $name } »
        [number] Prédiction
       *[class] Probabilité de « { $name } »
    }
example-count = Sur { noun-n-cases }.
example-sampled = Sur { noun-n-cases }, dont { $most } ont été tirés au hasard.
example-typical = Un cas typique représente ceux qui lui ressemblent plus qu’aux autres cas typiques.
example-exception = Une exception représente certains d’entre eux, qu’elle décrit mieux.
example-left-out = Hors affichage : { noun-n-features }.
example-similar-title = Les cas de référence les plus semblables
example-this-case = Ce cas
example-similarity = Similarité
example-similar-note = Les valeurs en gras diffèrent de celles de ce cas. Toutes les variables comptent autant dans la similarité.
