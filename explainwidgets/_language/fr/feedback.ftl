feedback-note-everywhere = Ignorer { $label } partout.
feedback-note-case = Ignorer { $label } dans le cas { $id }.
feedback-note-outcome = Le bon résultat du cas { $id } est { $outcome }.
feedback-no-id = (sans identifiant)
feedback-none = Il n’y a pas encore de remarque.
feedback-reason = Cette raison est mauvaise
feedback-wrong-here = Pour ce cas
feedback-wrong-everywhere = Partout
feedback-outcome = Le bon résultat est
feedback-set-outcome = Noter
feedback-click =
    { $kind ->
        [image] Cliquez sur une zone de la copie colorée pour la choisir. La zone choisie est noircie.
       *[other] Cliquez sur un mot pour le choisir.
    }
feedback-not-learnt = Aucun texte d’entraînement ne contient { $label } : il n’y a donc rien à désapprendre. Vous pouvez tout de même le marquer pour ce cas.
feedback-needs-outcome = Le résultat de ce cas est inconnu. Notez le bon, sinon c’est la réponse du modèle qui sera apprise.
feedback-notes = Remarques
feedback-hint = Marquez une raison que le modèle ne doit pas utiliser, ou donnez à un cas son bon résultat. Une copie du modèle pourra ensuite apprendre de vos remarques.
feedback-undo = Annuler
feedback-earlier =
    { $n ->
        [one] { $n } remarque antérieure
       *[other] { $n } remarques antérieures
    }
feedback-save = Enregistrer les remarques
feedback-retrain = Réentraîner une copie
feedback-needs-training = Pour réentraîner ici, donnez au widget les résultats d’entraînement :
feedback-cannot-refit = Ce modèle ne peut pas être copié et entraîné ici. Prenez les données d’entraînement où vos remarques sont intégrées, et entraînez-le dessus :
feedback-retraining = Réentraînement d’une copie
feedback-comparing = Comparaison de l’ancien modèle et du nouveau
feedback-retrained = Réentraîné : { $name }
feedback-title = { $name }, avant et après vos remarques
feedback-stale = Les remarques ont changé depuis. Réentraînez pour en tenir compte.
feedback-in-report =
    { $n ->
        [one] { $n } cas a servi à réentraîner un modèle. Son résultat est omis, pour ne compter dans aucune mesure.
       *[other] { $n } cas ont servi à réentraîner un modèle, ou sont identiques à l’un de ceux-là. Leurs résultats sont omis, pour ne compter dans aucune mesure.
    }
feedback-question =
    { $topic ->
       *[reliance] La dépendance marquée a-t-elle disparu ?
        [mistakes] Les erreurs marquées sont-elles corrigées ?
        [score] Qu’est devenue la performance ?
        [others] Quels sont les autres changements ?
    }
feedback-subject = { $label } :
feedback-verdict =
    { $verdict ->
        [gone]
            { $alone ->
               *[true] La dépendance a disparu.
                [false] Seule la dépendance directe a disparu.
            }
        [weaker] La dépendance est bien plus faible, mais n’a pas disparu.
        [slight] Aucun des deux modèles n’en dépend beaucoup.
       *[remains] La dépendance demeure.
    }
feedback-output =
    { $task ->
        [score] la note
        [number] la prédiction
       *[class] la probabilité
    }
feedback-sizes =
    { $scope ->
       *[cases] Sur { noun-n-cases }, cela déplaçait { feedback-output } de { $before } en moyenne, et maintenant de { $after }.
        [training] Aucun de ces cas ne le contient. Sur { noun-n-cases } d’entraînement, cela déplaçait { feedback-output } de { $before } en moyenne, et maintenant de { $after }.
        [marked] Sur { noun-n-cases } portant cette remarque, cela déplaçait { feedback-output } de { $before } en moyenne, et maintenant de { $after }.
    }
feedback-at-most = Le maximum est maintenant de { $most }.
feedback-only-marked = Rien n’a été mesuré ailleurs. Si ce n’est jamais une raison, marquez-la partout.
feedback-proxy =
    { $how ->
       *[moved] La dépendance s’est reportée sur { $label }, qui l’accompagne dans les données d’entraînement : cela déplaçait { feedback-output } de { $before }, et maintenant de { $after }.
        [grown] Le nouveau modèle s’appuie davantage sur { $label }, qui l’accompagne dans les données d’entraînement : cela déplaçait { feedback-output } de { $before }, et maintenant de { $after }.
        [kept] Le modèle dépend toujours de { $label }, qui l’accompagne dans les données d’entraînement : cela déplaçait { feedback-output } de { $before }, et maintenant de { $after }.
    }
feedback-no-proxy = Aucune entrée qui en tienne lieu à elle seule n’a été trouvée.
feedback-mended =
    { $wrong ->
        [0] Sur { noun-n-cases } avec remarque, l’ancien modèle avait déjà raison.
       *[other]
            { $n ->
                [one]
                    { $mended ->
                        [0] L’ancien modèle se trompait sur le cas que vous avez marqué, et le nouveau se trompe encore.
                       *[other] L’ancien modèle se trompait sur le cas que vous avez marqué, et le nouveau a raison.
                    }
               *[other] L’ancien modèle se trompait sur { $wrong } des { $n } cas que vous avez marqués. Le nouveau en corrige { $mended } sur { $wrong }.
            }
    }
feedback-broken = Le nouveau se trompe sur { noun-n-cases } avec remarque où l’ancien avait raison.
feedback-noted-errors = Sur { noun-n-cases } avec remarque, l’ancien modèle se trompait de { $before } en moyenne, et le nouveau se trompe de { $after }.
feedback-assumed =
    { $also ->
        [true] Vous avez aussi marqué { noun-n-cases } sans résultat, où la réponse de l’ancien modèle a été apprise.
       *[false] Pour { noun-n-cases }, aucun résultat n’a été donné : c’est la réponse de l’ancien modèle qui a été apprise.
    }
feedback-before = Avant
feedback-after = Après
feedback-trend =
    { $trend ->
        [better]
            { $task ->
                [number] Les erreurs du nouveau modèle sont nettement plus petites.
               *[class] Le nouveau modèle fait nettement moins d’erreurs.
            }
        [worse]
            { $task ->
                [number] Les erreurs du nouveau modèle sont nettement plus grandes.
               *[class] Le nouveau modèle fait nettement plus d’erreurs.
            }
        [same] Dans aucun cas l’un ne fait mieux que l’autre.
       *[unclear] La différence d’ensemble pourrait être due au hasard.
    }
feedback-flattered = Si ce que vous avez marqué était une vraie raison, c’en est le prix. Si c’était un défaut que ces cas partagent, l’ancienne performance était trop belle pour être vraie.
feedback-pulled = Un cas signalé peut entraîner le modèle très loin, surtout si son résultat est inhabituel.
feedback-less-data = Le réentraînement a utilisé les données de référence, soit { noun-n-cases }. Si l’ancien modèle en avait plus, cela peut en être la cause.
feedback-cut-offs = Les deux décident à des seuils différents : l’ancien à { $before }, le nouveau à { $after }.
feedback-left-out =
    { $n ->
        [0] Aucun de ces cas n’a servi de correction.
        [one] { $n } cas ne compte pas ici, car il a servi de correction.
       *[other] { $n } cas ne comptent pas ici, car ils ont servi de correction ou sont identiques à un cas qui a servi.
    }
feedback-unscored = La performance ne peut pas être mesurée : hors corrections, aucun cas n’a de résultat connu.
feedback-changed = La décision a changé pour { $count } sur { noun-n-cases } sans correction.
feedback-changed-how = De faux à juste : { $won } ; de juste à faux : { $lost }.
feedback-moved = Sur { noun-n-cases } sans correction, la prédiction a bougé de { $mean } en moyenne, et de { $most } au plus.
