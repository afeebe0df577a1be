rationale-found = « { $extract } » suffit à donner { rationale-output }.
rationale-empty = { noun-no-part } n’est nécessaire : un texte qui n’en contient pas donne { rationale-output }.
rationale-output =
    { $task ->
        [score] « { $name } » (note { $own }, { rationale-whole })
        [number] { $own } ({ rationale-whole })
       *[class] « { $name } » ({ $own }, { rationale-whole })
    }
rationale-whole =
    { $same ->
        [true] comme pour le texte entier
       *[false] contre { $original } pour le texte entier
    }
rationale-stopped = La recherche s’est arrêtée à { noun-n-parts } ; il en faut peut-être moins.
rationale-own-heading = La justification du modèle lui-même :
rationale-own =
    { $n ->
        [one] « { $extract } ». Le texte n’a pas d’autre mot.
       *[other] « { $extract } ». Il a retenu { $kept } des { $n } mots et n’a décidé sur rien d’autre. Les autres mots ne comptent qu’à travers ce choix.
    }
rationale-later-heading = Trouvé après coup :
