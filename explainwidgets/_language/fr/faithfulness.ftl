faithfulness-skipped = Il faut au moins { $n } cas comptant deux { faithfulness-parts } ou plus.
faithfulness-failed = Avec { $methods }, masquer les { faithfulness-parts } en tête du classement ne fait pas nettement plus varier la prédiction qu’en masquer au hasard. Ne transmettez pas ces raisons : essayez une autre méthode.
faithfulness-passed = Masquer les { faithfulness-parts } en tête du classement fait plus varier la prédiction qu’en masquer au hasard : en moyenne { $leads }.
faithfulness-lead =
    { $n ->
        [1] { $lead } de plus
       *[other] { $lead } de plus avec { $method }
    }
faithfulness-parts = { noun-parts }
faithfulness-deletion = Avance en masquant
faithfulness-insertion = Avance en rétablissant
faithfulness-better = Mieux que le hasard
faithfulness-verdict =
    { $passed ->
        [true] oui
       *[false] pas nettement
    }
faithfulness-note = Sur { noun-n-cases }. L’avance est l’écart moyen entre la courbe d’une méthode et celle d’un ordre aléatoire.
faithfulness-random = Ordre aléatoire
faithfulness-plot =
    { $curve ->
       *[deletion] En masquant : plus bas, c’est mieux
        [insertion] En rétablissant : plus haut, c’est mieux
    }
faithfulness-x =
    { $curve ->
       *[deletion] Part masquée des { faithfulness-parts }
        [insertion] Part rétablie des { faithfulness-parts }
    }
faithfulness-y =
    { $task ->
        [score] Note du résultat prédit
        [number] Écart à la moyenne
       *[class] Probabilité du résultat prédit
    }
