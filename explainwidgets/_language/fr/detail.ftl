detail-back = Retour à la liste
detail-place = { $place } sur { $n }
detail-namesakes = { $n } cas ont cet identifiant.
detail-see-namesakes = Les voir tous
detail-target = Ce qui est prédit : { $target }
detail-chance =
    { $task ->
        [score] note de « { $name } » : { $chance }
       *[class] probabilité de « { $name } » : { $chance }
    }
detail-threshold = seuil { $limit }
detail-try-threshold = Essayer un autre seuil
detail-own-rule =
    { $task ->
        [score]
            { $tie ->
                [true] Il prédit « { $name } » quand cette note atteint au moins { $limit } (votre choix ; celui du rapport est { $original }).
               *[false] Il prédit « { $name } » quand cette note dépasse { $limit } (votre choix ; celui du rapport est { $original }).
            }
       *[class]
            { $tie ->
                [true] Il prédit « { $name } » quand cette probabilité atteint au moins { $limit } (votre choix ; celui du rapport est { $original }).
               *[false] Il prédit « { $name } » quand cette probabilité dépasse { $limit } (votre choix ; celui du rapport est { $original }).
            }
    }
detail-likeliest =
    { $task ->
        [score] Il prédit la mieux notée des { $n } classes.
       *[class] Il prédit la plus probable des { $n } classes.
    }
detail-average = À titre de comparaison, la { noun-output } est en moyenne, dans ce rapport, de { $average }.
detail-why = Pourquoi
detail-full-chart = Graphique complet et options
detail-key =
    { $sum ->
        [compares] Chaque barre montre de combien une information augmente ou diminue la { noun-output }, par rapport à ce que donneraient en moyenne les valeurs des autres cas à sa place. Les effets se recoupent, et ne s’additionnent donc pas forcément.
        [overlaps] Chaque barre montre de combien la { noun-output } est plus haute ou plus basse que si le modèle ignorait { detail-fact }. Ces effets se recoupent, et ne s’additionnent donc pas forcément.
        [adds] Chaque barre est la part de { detail-fact } dans l’écart entre un point de départ et cette { noun-output }.
       *[other] Plus la barre est longue, plus { detail-fact } fait varier la { noun-output }.
    }
detail-fact =
    { $part ->
        [feature] cette information
        [word] ce mot
       *[other] cette { noun-part }
    }
detail-key-points = Les points sont des points de pourcentage.
detail-in-short = En bref :
detail-of-total = { $number } sur { $total }
detail-nothing = Rien de notable.
detail-others-lack =
    { $side ->
        [up] Le seul fait de l’indiquer augmente la { noun-output }.
       *[down] Le seul fait de l’indiquer diminue la { noun-output }.
    }
detail-minor = Important en général, mais moins pour ce cas : { $features }.
detail-weak-reasons = { noun-no-part } ne fait beaucoup varier cette prédiction isolément.
detail-what-if = Essayer d’autres changements
detail-each-alone = Une seule de ces options suffirait :
detail-no-flip = Parmi les changements plausibles essayés, un à la fois, aucun ne donne une autre prédiction.
detail-value-control = Avec la valeur
detail-part-control = Sans
detail-had-value = Avec { $value } plutôt que { $own } pour { $feature }
detail-had-none = Sans valeur pour { $feature }
detail-without = Sans { $part }
detail-answer =
    { $task ->
        [score] { $condition } : note de « { $name } » à { $answer }
        [number] { $condition } : { $answer }
       *[class] { $condition } : probabilité de « { $name } » à { $answer }
    }
detail-same-answer = { detail-answer }, comme maintenant.
detail-other-answer = { detail-answer } au lieu de { $now }.
detail-flips = Le modèle prédirait « { $name } ».
detail-too-close = C’est trop près du seuil pour dire ce que le modèle prédirait.
detail-about =
    { $side ->
        [over] un peu plus de { $chance }
        [under] un peu moins de { $chance }
       *[unknown] environ { $chance }
    }
detail-rare = rare avec cette valeur pour { $feature }
detail-clash = Le modèle n’a presque jamais vu cela avec la valeur de ce cas pour { $feature } : sa réponse est donc douteuse.
detail-not-asked = Ce modèle n’a pas été interrogé à ce sujet.
detail-output =
    { $task ->
        [score] Note de « { $name } »
        [number] Prédiction
       *[class] Probabilité de « { $name } »
    }
detail-this-case = ce cas
detail-becomes = devient « { $name } »
detail-keeps-threshold = Cette partie conserve le seuil du rapport.
detail-values = Toutes ses valeurs
detail-printed-values = Voici les { $n } plus importantes. Le rapport les contient toutes.
