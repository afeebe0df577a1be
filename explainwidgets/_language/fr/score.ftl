score-title = Performance
score-counts =
    { $actual ->
        [0] Aucun de ces cas n’était « { $name } ». Le modèle en signale à tort { $alarms } sur { $others }.
       *[other]
            { $others ->
                [0] Le modèle détecte { $caught } cas « { $name } » sur { $actual }. Il n’y en a pas d’autres.
               *[other] Le modèle détecte { $caught } cas « { $name } » sur { $actual }, et signale à tort { $alarms } des { $others } autres.
            }
    }
score-classes = Le modèle voit juste pour { $right } sur { noun-n-cases } ({ $own }). Répondre toujours le résultat le plus fréquent donnerait { $naive } de bonnes réponses.
score-number = Sur { noun-n-cases }, le modèle se trompe de { $own } en moyenne. En répondant toujours le résultat médian, on se tromperait de { $naive }.
score-other-scale = Les prédictions augmentent avec les résultats, mais semblent être sur une autre échelle : la prédiction médiane est { $predicted }, et le résultat médian { $actual }. Si le modèle prédit un logarithme, ou dans une autre unité, convertissez l’un des deux avant de le juger.
score-r2 =
    { $beats ->
        [true] Il explique { $share } des différences entre les résultats des cas.
       *[false] Il n’explique rien des différences entre les résultats des cas : leur moyenne ferait aussi bien.
    }
score-ranking =
    { $task ->
        [score]
            { $verdict ->
                [better] Face à un cas « { $name } » et à un autre, il donne la note la plus forte au premier dans { $share } des comparaisons ; à pile ou face, ce serait 50 %.
                [worse] Face à un cas « { $name } » et à un autre, il ne donne la note la plus forte au premier que dans { $share } des comparaisons, soit moins bien qu’à pile ou face. Vérifiez que les classes ne sont pas inversées.
               *[unclear] Face à un cas « { $name } » et à un autre, il donne la note la plus forte au premier dans { $share } des comparaisons, ce qui, sur ces cas, n’est pas nettement mieux qu’à pile ou face.
            }
       *[class]
            { $verdict ->
                [better] Face à un cas « { $name } » et à un autre, il donne la probabilité la plus forte au premier dans { $share } des comparaisons ; à pile ou face, ce serait 50 %.
                [worse] Face à un cas « { $name } » et à un autre, il ne donne la probabilité la plus forte au premier que dans { $share } des comparaisons, soit moins bien qu’à pile ou face. Vérifiez que les classes ne sont pas inversées.
               *[unclear] Face à un cas « { $name } » et à un autre, il donne la probabilité la plus forte au premier dans { $share } des comparaisons, ce qui, sur ces cas, n’est pas nettement mieux qu’à pile ou face.
            }
    }
score-flags-nothing = À ce seuil, il ne signale aucun cas. Essayez un seuil plus bas.
score-training = La plupart de ces cas ont été fournis au modèle pour son apprentissage : attendez-vous à ce qu’il fasse moins bien sur de nouveaux cas.
score-count = { $n }
score-caught = Détectés
score-caught-note = sur { $n } cas « { $name } »
score-missed = Manqués
score-missed-note = « { $name } », mais non signalés
score-false-alarms = Fausses alertes
score-false-alarms-note = signalés, mais « { $name } »
score-cleared = Écartés à raison
score-cleared-note = sur { $n } cas « { $name } »
score-total-cost = Coût des erreurs
score-total-cost-note = à { $missed } par cas manqué et { $alarm } par fausse alerte
score-cost = Si un cas manqué coûte { $missed } et une fausse alerte { $alarm }, ces erreurs coûtent { $total }.
score-cheapest = Le seuil le moins coûteux pour ces cas est { $cut_off } (cas manqués : { $missed } ; fausses alertes : { $alarms }), pour un coût de { $total }.
score-cheapest-already = Aucun autre seuil ne serait moins coûteux pour ces cas.
score-flatters = Un seuil choisi sur ces cas paraît meilleur qu’il ne l’est : attendez-vous à un coût plus élevé sur de nouveaux cas.
score-cut-off-control =
    { $task ->
        [score] Seuil de la note
       *[class] Seuil (%)
    }
score-missed-control = Coût d’un cas manqué
score-false-alarm-control = Coût d’une fausse alerte
score-use-cheapest = Utiliser le seuil le moins coûteux
score-costs = Ce que coûtent les erreurs
score-bad-cut-off =
    { $task ->
        [score] Saisissez une note comme seuil.
       *[class] Un seuil est compris entre 0 et 100.
    }
score-stepped = Ce rapport ne contient aucun cas : le seuil avance donc par paliers d’au moins { noun-n-cases }, et le moins coûteux est le moins coûteux de ces paliers.
score-ask-costs = Indiquez le coût de chaque type d’erreur pour voir le total et le seuil le moins coûteux.
score-ahead =
    { $by ->
        [cost] { $first } fait le mieux : ses erreurs coûtent { $best }, contre { $next } pour { $second }.
        [ranking] { $first } distingue le mieux les classes : il ordonne correctement { $best } des paires de cas, contre { $next } pour { $second }.
       *[error] { $first } fait le mieux : son erreur typique (moyenne quadratique) est de { $best }, contre { $next } pour { $second }.
    }
score-level =
    { $by ->
        [cost] Ni { $first } ni { $second } ne l’emporte nettement : leurs erreurs coûtent { $best } et { $next }.
        [ranking] Ni { $first } ni { $second } ne l’emporte nettement : ils ordonnent correctement { $best } et { $next } des paires de cas.
       *[error] Ni { $first } ni { $second } ne l’emporte nettement : leurs erreurs typiques (moyenne quadratique) sont de { $best } et { $next }.
    }
score-unranked = Les modèles ne peuvent pas être classés, car tous ces cas ont le même résultat.
score-details = Tous les indicateurs
score-curves = Courbes
score-measure-heading = Indicateur
score-value-heading = Valeur
score-range-heading = Fourchette probable à long terme
score-measure =
    { $measure ->
        [roc_auc] Paires de cas bien ordonnées (ROC AUC)
        [average_precision] Précision moyenne
        [accuracy] Bonnes réponses (exactitude)
        [recall] Part détectée (rappel)
        [precision] Part des signalements justes (précision)
        [f1] Rappel et précision réunis (F1)
        [brier] Erreur quadratique des probabilités (score de Brier)
        [r2] Part des différences expliquée (R²)
        [mae] Erreur moyenne (MAE)
        [rmse] Racine de l’erreur quadratique moyenne (RMSE)
       *[bias] Moyenne de la prédiction moins le résultat
    }
score-note = Sur { noun-n-cases }. Chaque fourchette est un intervalle à 95 %.
score-note-cut-off = L’exactitude, le rappel, la précision et F1 valent pour un seuil de { $cut_off }.
score-note-classes =
    { $task ->
        [score] Hormis l’exactitude, chaque indicateur est la moyenne des classes.
       *[class] Hormis l’exactitude et le score de Brier, chaque indicateur est la moyenne des classes.
    }
score-none = –
score-each-class = Chaque classe
score-class-heading = Classe
score-cases-heading = Cas
score-caught-heading = Détectés
score-right-heading = Juste quand elle est prédite
score-more-classes = Classes plus rares non affichées : { $n }.
score-chart-label = Graphique : { $title }
score-roc = Détections et fausses alertes (ROC)
score-roc-x = Part des autres cas signalée
score-caught-axis = Part de « { $name } » détectée
score-precision = Justesse des signalements
score-precision-y = Signalements justes (précision)
score-gains =
    { $task ->
        [score] Les plus fortes notes d’abord (gains)
       *[class] Les plus probables d’abord (gains)
    }
score-gains-x = Part des cas examinés
score-calibration = Probabilité annoncée et réalité
score-calibration-x = Probabilité annoncée de « { $name } »
score-calibration-y = Fréquence observée
score-scatter = Prédiction et résultat
score-predicted-axis = Prédiction
score-actual-axis = Résultat réel
score-actual-mean-axis = Résultat moyen, par groupes de cas
score-errors = Erreurs selon la valeur prédite
score-errors-y = Erreur moyenne
score-key-curves =
    { $task ->
        [score] La ligne en tirets est le hasard : il est bon d’être loin au-dessus. Un cercle marque le seuil de { $cut_off }.
       *[class] Pour les probabilités annoncées, il est bon d’être près de la ligne en tirets. Dans les autres graphiques, cette ligne est le hasard : il est bon d’être loin au-dessus. Un cercle marque le seuil de { $cut_off }.
    }
score-key-number = Une prédiction parfaite se trouve sur la diagonale en tirets. La ligne horizontale en tirets est l’erreur moyenne.
score-key-sampled = Les points sont { $n } cas tirés au hasard.
