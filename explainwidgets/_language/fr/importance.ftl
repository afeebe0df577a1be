importance-skipped =
    { $task ->
        [number] Il faut les résultats réels d’au moins { $n } cas, et qu’ils diffèrent.
       *[class] Il faut les résultats réels d’au moins { $n } cas, dont au moins { $each } pour chacun de deux résultats différents.
    }
importance-score =
    { $task ->
        [number] Le modèle obtient { $score } pour sa proximité aux résultats (R²) ; donner toujours la moyenne obtient { $guess }, et le maximum est 1.
       *[class] Le modèle obtient { $score } pour distinguer les résultats (ROC AUC) ; à pile ou face, on obtient { $guess }, et le maximum est 1.
    }
importance-found =
    { $verdict ->
        [leak] Sans { $labels }, il obtient { $without }, et aucune autre variable n’approche cette perte. { importance-next }
        [unsure] Sans { $labels }, il obtient { $without }, mais sur si peu de cas cette perte peut être due au hasard. Refaites le contrôle avec davantage de cas.
        [weak] Sans { $labels }, il obtient { $without } : il en dépend donc beaucoup. Une fuite donnerait en général un score plus élevé.
        [useless] Ce n’est pas nettement mieux que le hasard : il y a donc peu à perdre sans une variable.
       *[passed] C’est sans { $labels } qu’il perd le plus ; il obtient alors { $without }. Cette perte est trop faible, ou trop proche de celle d’une autre variable, pour évoquer une fuite.
    }
importance-next =
    { $n ->
        [one] Vérifiez si la variable { $labels } est connue avant le résultat. Sinon, elle trahit la réponse : réentraînez le modèle sans elle.
       *[other] Vérifiez si ces variables liées sont connues avant le résultat. Sinon, elles trahissent la réponse : réentraînez le modèle sans elles.
    }
importance-without = Score sans elle
importance-shuffled = Score une fois mélangée
importance-note = Les variables principales, sur { noun-n-cases } ; celles qui sont fortement liées comptent pour une. « Sans elle » empêche ce modèle de distinguer les cas par cette variable ; un modèle réentraîné pourrait obtenir un autre score. « Mélangée » donne à chaque cas la valeur d’un autre.
