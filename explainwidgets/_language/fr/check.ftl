check-title =
    { $check ->
        [faithfulness] Les raisons principales font-elles plus varier la prédiction que des raisons au hasard ?
        [stability] Les raisons principales d’un cas restent-elles les mêmes quand on les recalcule ?
        [sanity] Un modèle qui n’a rien appris obtient-il d’autres raisons ?
        [calibration] Les choses arrivent-elles aussi souvent que l’annoncent les probabilités du modèle ?
        [dominance] Une seule variable décide-t-elle de presque tout ?
        [importance] La réussite du modèle tient-elle à une variable qui pourrait trahir la réponse ?
        [expected] Chaque variable agit-elle dans le sens qu’attendent les experts ?
        [simple] Un modèle simple suffirait-il ?
        [identifiers] Le modèle utilise-t-il un numéro qui ne fait que désigner un cas ?
        [related] Deux variables sont-elles fortement liées ?
        [drift] Les variables ou les réponses du modèle ont-elles dérivé par rapport aux données d’entraînement ?
        [range] Une valeur sort-elle de la plage des données d’entraînement ?
        [groups] Les réponses ou les erreurs diffèrent-elles selon { $subject } ?
        [gaps] Quelles variables expliquent l’écart selon { $subject } ?
       *[proxies] D’autres variables permettent-elles de deviner { $subject } ?
    }
check-topic =
    { $check ->
        [faithfulness] des raisons qui ne valent pas mieux que le hasard
        [stability] des raisons instables
        [sanity] des raisons sans lien avec ce qui a été appris
        [calibration] des probabilités faussées
        [dominance] une variable qui décide de presque tout
        [importance] une probable fuite d’information
        [expected] un effet contraire aux attentes
        [identifiers] des identifiants utilisés comme variables
        [related] des variables liées
        [drift] une dérive par rapport aux données d’entraînement
        [range] des valeurs hors plage
        [groups] des différences selon { $subject }
       *[proxies] des substituts pour { $subject }
    }
check-count = { $n }
check-status =
    { $status ->
        [warning] À examiner
        [passed] Réussi
        [info] Pour information
       *[skipped] Non contrôlé
    }
check-tally-item =
    { $status ->
        [warning] { $n } à examiner ({ $topics })
        [passed]
            { $n ->
                [one] { $n } réussi
               *[other] { $n } réussis
            }
        [info] { $n } pour information
       *[skipped]
            { $n ->
                [one] { $n } non contrôlé
               *[other] { $n } non contrôlés
            }
    }
check-tally = Bilan : { $tally }.
check-evidence = Preuves
check-chart = Graphique des chiffres ci-dessous
check-withheld = Ce constat est omis, car il montrerait des valeurs qui sont masquées ici.
check-seen-cases = La plupart de ces cas figurent dans les données d’entraînement, ce qui flatte un modèle : refaites le contrôle sur de nouveaux cas.
check-method = Méthode
check-feature = Variable
check-cases = Cas
check-influence = Part de l’effet total
