### Model-translated from ../en, whose comments explain each message's values.
### The reader is “usted”.
###
### case                caso
### feature             variable
### region              zona
### prediction          predicción
### outcome             resultado
### chance              probabilidad
### cut-off             umbral
### reason              motivo
### effect, push        efecto
### towards, away from  a favor de, en contra de
### check               comprobación
### false alarm         falsa alarma
### caught, missed      detectado, no detectado
### flagged             señalado
### reference data      datos de referencia

noun-part =
    { $part ->
       *[feature] variable
        [word] palabra
        [sentence] frase
        [region] zona
    }
noun-parts = { noun-part }s
noun-part-capital =
    { $part ->
       *[feature] Variable
        [word] Palabra
        [sentence] Frase
        [region] Zona
    }
noun-parts-capital = { noun-part-capital }s
noun-n-parts =
    { $n ->
        [one] { $n } { noun-part }
       *[other] { $n } { noun-parts }
    }
noun-n-cases =
    { $n ->
        [one] { $n } caso
       *[other] { $n } casos
    }
noun-n-features =
    { $n ->
        [one] { $n } variable
       *[other] { $n } variables
    }
noun-output =
    { $task ->
        [score] puntuación de «{ $name }»
        [number] predicción
       *[class] probabilidad de «{ $name }»
    }
noun-amount =
    { $task ->
        [score] puntuación { $chance }
       *[class] { $chance }
    }
