attention-title = Points d’attention
attention-nothing = Rien à signaler.
attention-unchecked = On n’a pas cherché de défauts dans le modèle, tels qu’un traitement inéquitable ou l’usage de faits connus seulement après coup.
attention-evidence = Voir les preuves
attention-cases = Voir ces cas
attention-unreliable = Les réponses du modèle ne sont pas fiables
attention-scale = Les prédictions semblent être sur une autre échelle
attention-guess = Pas nettement mieux que le hasard
attention-guess-next = Ne vous fiez pas à ce modèle tant qu’il n’a pas fait mieux sur d’autres cas.
attention-cut-off = Le seuil est peut-être mal choisi
attention-cheaper = Un seuil de { $cut_off } aurait coûté { $saving } de moins sur ces cas. Confirmez-le sur de nouveaux cas avant d’en changer.
attention-training = Les indicateurs sont peut-être trop bons
attention-check = Alerte : { $topic }
attention-list =
    { $list ->
        [borderline] À la limite : { noun-n-cases }
        [confidently-wrong] Erreurs à forte confiance : { noun-n-cases }
       *[largest-errors] Plus grandes erreurs : { noun-n-cases }
    }
attention-list-next =
    { $list ->
        [borderline] Ils pourraient basculer d’un côté ou de l’autre : faites-les examiner par une personne.
       *[other] Cherchez des enregistrements erronés, ou quelque chose que le modèle ne peut pas voir.
    }
