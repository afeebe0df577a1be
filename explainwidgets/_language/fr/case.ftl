case-heading = Cas
case-row-heading = Ligne
case-verdict-class = Le modèle prédit « { $name } » ({ noun-amount }).
case-verdict-other = Le modèle prédit « { $name } ».
case-verdict-number = Le modèle prédit { $number }.
case-chance-is = La { noun-output } est de { $chance }.
case-chance-heading =
    { $bound ->
        [under] Probabilité de « { $name } » : moins de { $chance }
        [over] Probabilité de « { $name } » : plus de { $chance }
       *[none] Probabilité de « { $name } » : { $chance }
    }
case-number-heading = Prédiction : { $number }
case-score-heading = Note de « { $name } » : { $number }
case-answer = « { $name } » ({ noun-amount })
case-answer-other =
    { $task ->
        [score] « { $name } » (note de « { $other } » : { $chance })
       *[class] « { $name } » (probabilité de « { $other } » : { $chance })
    }
case-rule-ending =
    { $task ->
        [score]
            { $tie ->
                [true] « { $name } » quand cette note atteint au moins { $limit }.
               *[false] « { $name } » quand cette note dépasse { $limit }.
            }
       *[class]
            { $tie ->
                [true] « { $name } » quand cette probabilité atteint au moins { $limit }.
               *[false] « { $name } » quand cette probabilité dépasse { $limit }.
            }
    }
case-rule = Il prédit { case-rule-ending }
case-rule-alone = Le modèle prédit { case-rule-ending }
case-actual = Résultat réel : { $outcome }
case-right = Le modèle a vu juste
case-wrong = Le modèle s’est trompé
case-exact = Le modèle tombe juste
case-too-high = Le modèle surestime de { $amount }
case-too-low = Le modèle sous-estime de { $amount }
case-towards =
    { $task ->
        [number] Augmente la prédiction
       *[class] En faveur de « { $name } »
    }
case-away =
    { $task ->
        [number] Diminue la prédiction
       *[class] Contre « { $name } »
    }
case-subject = { $label } : { $value }
case-typical = valeur typique : { $value }
case-compared =
    { $n ->
        [0] { case-typical }
        [1] comparé à : { $value }
       *[other] valeur typique des cas comparés : { $value }
    }
case-typical-same = la même
case-reason-effect =
    { $task ->
        [up] { $size } de plus
        [down] { $size } de moins
       *[class] { $size } en faveur de « { $name } »
    }
case-reason =
    { $stands_in ->
        [true] { $subject } ({ case-reason-effect }, en valeur de Shapley)
       *[false] { $subject } ({ case-reason-effect })
    }
case-no-reason = { noun-no-part } ne change cette prédiction isolément. Plusieurs { noun-parts } peuvent compter ensemble.
case-empty-text = Le texte est vide.
case-list =
    { $list ->
        [misclassified] Mal classés
        [confidently-wrong] Erreurs à forte confiance
        [borderline] Cas limites
        [largest-errors] Plus grandes erreurs
       *[models-disagree] Modèles en désaccord
    }
case-list-largest = Ce sont les { $share } de prédictions les moins bonnes.
case-list-rule =
    { $list ->
        [borderline] Ces cas sont à { $points } points au plus d’une autre réponse.
       *[confidently-wrong] Le modèle s’est trompé, malgré une confiance d’au moins { $chance }.
    }
case-list-rule-of-scores =
    { $list ->
        [borderline] Leurs deux meilleures notes diffèrent de { $lead } au plus.
       *[confidently-wrong] Le modèle s’est trompé, alors que la note de sa réponse menait d’au moins { $lead }.
    }
case-list-rule-of-two =
    { $task ->
        [score]
            { $list ->
                [borderline] Leur note de « { $name } » est proche du seuil, entre { $low } et { $high }.
               *[confidently-wrong] Ces erreurs étaient loin du seuil : « { $name } » est arrivé malgré une note de { $low } ou moins, ou n’est pas arrivé malgré { $high } ou plus.
            }
       *[class]
            { $list ->
                [borderline] Leur probabilité de « { $name } » est proche du seuil, entre { $low } et { $high }.
               *[confidently-wrong] Ces erreurs étaient loin du seuil : « { $name } » est arrivé malgré une probabilité de { $low } ou moins, ou n’est pas arrivé malgré { $high } ou plus.
            }
    }
case-function = Fonction
case-output = { $model }, sortie { $output }
