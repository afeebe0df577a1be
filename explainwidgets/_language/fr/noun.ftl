### Model-translated from ../en, whose comments explain each message's values.
### The reader is “vous”. A no-break space stands before : ; ? ! % and inside « ».
###
### case                cas
### feature             variable
### region              zone
### prediction          prédiction
### outcome             résultat
### chance              probabilité
### cut-off             seuil
### reason              raison
### effect, push        effet
### towards, away from  en faveur de, contre
### check               contrôle
### false alarm         fausse alerte
### caught, missed      détecté, manqué
### flagged             signalé
### reference data      données de référence

noun-part =
    { $part ->
       *[feature] variable
        [word] mot
        [sentence] phrase
        [region] zone
    }
noun-parts = { noun-part }s
noun-part-capital =
    { $part ->
       *[feature] Variable
        [word] Mot
        [sentence] Phrase
        [region] Zone
    }
noun-parts-capital = { noun-part-capital }s
noun-n-parts =
    { $n ->
        [one] { $n } { noun-part }
       *[other] { $n } { noun-parts }
    }
noun-n-cases = { $n } cas
noun-n-features =
    { $n ->
        [one] { $n } variable
       *[other] { $n } variables
    }
noun-output =
    { $task ->
        [score] note de « { $name } »
        [number] prédiction
       *[class] probabilité de « { $name } »
    }
noun-amount =
    { $task ->
        [score] note { $chance }
       *[class] { $chance }
    }

## Forms that English does not need

noun-a-part =
    { $part ->
        [word] un mot
       *[other] une { noun-part }
    }
noun-no-part =
    { $part ->
        [word] Aucun mot
       *[other] Aucune { noun-part }
    }
