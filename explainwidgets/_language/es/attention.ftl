attention-title = Qué requiere atención
attention-nothing = Nada llama la atención.
attention-unchecked = No se comprobó si el modelo tiene fallos, como un trato injusto o el uso de datos que solo se conocen después.
attention-evidence = Ver las pruebas
attention-cases = Ver estos casos
attention-unreliable = Las respuestas del modelo no son fiables
attention-scale = Las predicciones parecen estar en otra escala
attention-guess = No es claramente mejor que adivinar
attention-guess-next = No se fíe de este modelo hasta que lo haya hecho mejor con otros casos.
attention-cut-off = Puede que el umbral no sea el adecuado
attention-cheaper = Un umbral del { $cut_off } habría costado { $saving } menos en estos casos. Confírmelo con casos nuevos antes de cambiarlo.
attention-training = Puede que las métricas sean demasiado buenas
attention-check = Aviso: { $topic }
attention-list =
    { $list ->
        [borderline] En el límite: { noun-n-cases }
        [confidently-wrong] Errores con alta confianza: { noun-n-cases }
       *[largest-errors] Mayores errores: { noun-n-cases }
    }
attention-list-next =
    { $list ->
        [borderline] Podrían ir en un sentido u otro, así que conviene que los revise una persona.
       *[other] Busque registros erróneos, o algo que el modelo no pueda ver.
    }
