note-title = Ce qui permet de prédire « { $target } »
note-fitted-here = Aucun modèle n’ayant été fourni, un modèle a été entraîné pour ce rapport. « À propos de ce rapport » explique comment.
note-forest = Forêt aléatoire
note-fit =
    { $task ->
        [number] Aucun modèle n’ayant été fourni, une forêt aléatoire de { $trees } arbres a été entraînée à prédire « { $target } », comme un nombre, à partir de { note-fit-data }.
       *[class] Aucun modèle n’ayant été fourni, une forêt aléatoire de { $trees } arbres a été entraînée à prédire « { $target } », parmi { $classes }, à partir de { note-fit-data }.
    }
note-fit-data =
    { $columns ->
        [one] { $columns } colonne et { note-rows } (graine { $seed })
       *[other] { $columns } colonnes et { note-rows } (graine { $seed })
    }
note-rows =
    { $n ->
        [one] { $n } ligne
       *[other] { $n } lignes
    }
note-held-out = Le reste, soit { note-rows } (un quart tiré au hasard), n’a pas servi à l’entraînement. Ce sont ces lignes qui sont expliquées.
note-origin =
    { $same ->
        [true] Les données expliquées ({ note-rows }) sont celles de l’entraînement, ce qui flatte le modèle.
       *[false] Les données expliquées ({ note-rows }) proviennent d’un autre tableau.
    }
note-sample = Un échantillon aléatoire de { $sample } des { $n } lignes est expliqué.
note-no-value =
    { $n ->
        [one] { $n } ligne sur { $total } n’a pas de valeur pour « { $target } »
       *[other] { $n } lignes sur { $total } n’ont pas de valeur pour « { $target } »
    }
note-unlabelled =
    { $kept ->
        [true] { note-no-value }. De telles lignes sont expliquées, mais exclues de l’évaluation du modèle.
       *[false] { note-no-value }. De telles lignes ne sont pas utilisées.
    }
note-left-out =
    { $why ->
        [identifiers] Colonnes écartées, car elles ressemblent à des identifiants ou à du texte libre : { $names }.
        [constant] Colonnes écartées, car elles semblent identiques sur toutes les lignes : { $names }.
       *[asked] Colonnes écartées sur demande : { $names }.
    }
note-swapped = { $model } n’a raison que pour { $share } des { $n } lignes vérifiées. Les classes sont-elles inversées, dans les données ou dans --class-labels ?
note-stopped-early =
    { $used ->
        [best] L’entraînement de { $file } s’est arrêté tôt. Les { $best } premières de ses { $total } itérations sont utilisées, comme par l’estimateur qui l’a enregistré.
       *[all] L’entraînement de { $file } s’est arrêté tôt. Les { $total } itérations sont utilisées, comme par Booster.predict, bien que les { $best } premières aient donné le meilleur score.
    }
note-sklearn-version = Le modèle a été enregistré avec scikit-learn { $saved }, mais la version installée est la { $installed }.
note-xgboost-version = Le modèle a été enregistré avec une autre version de XGBoost que celle installée.
note-version = { $file } : { $mismatch } Il peut échouer, ou prédire autrement qu’avant.
