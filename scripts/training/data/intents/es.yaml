debug: |
  no funciona, le doy a guardar y no hace nada
  sigue fallando igual
  me sale esto:\nTypeError: Cannot read properties of undefined (reading 'map')\n    at ListaPedidos (ListaPedidos.tsx:42)
  por que el total del carrito da NaN?
  ahora la pantalla se queda en blanco despues del login
  la app se cierra sola al abrir la camara, solo pasa en android
  el endpoint de facturas devuelve 500 y no veo nada en los logs, investiga
  ya aplique la migración pero truena con column "cliente_id" does not exist
  hay un bug con las fechas, elijo el 15 y se guarda el 14
  algo rompiste, antes el buscador andaba
  fallan 3 tests de reservas en local, mira a ver que pasa
  depura el importador, se salta filas y no se por qué
  los correos están llegando duplicados
  el contenedor arranca y se muere a los dos segundos con exit 137
  che me tira 401 aunque el token es valido
  peta al subir un pdf
  Un cliente reporta que pagó con tarjeta y el pedido se quedó en pendiente. En Stripe el cobro aparece bien y el webhook figura como entregado. No le pasa a todo el mundo, llevamos cuatro casos esta semana. Encuentra la causa antes de tocar nada.
  Traceback (most recent call last):\n  File "carga.py", line 88, in procesar\nKeyError: 'importe'\nque es esto
  nada, el modal sigue sin cerrarse
  el filtro ya se ve bien, pero al cambiar de pagina salen los mismos resultados
  se queda cargando infinito y nunca llega la respuesta
  no jala el boton de exportar
  en mi maquina va pero en produccion da error de CORS
  debuggea por qué el cron no se ejecutó anoche
  las tildes salen como Ã¡ en el csv
  cada vez que recargo me saca de la sesion, revisa que está pasando
  este test a veces pasa y a veces no, averigua el motivo
  me da un NullPointerException al dar de baja un socio
  el stock queda en negativo y eso no deberia ser posible
  no cargan las imagenes desde el ultimo deploy
  arregla el error de hidratación que sale en consola
  el websocket se desconecta cada 30 seg sin razon aparente
  Pasos para reproducir:\n1. crear un presupuesto\n2. duplicarlo\n3. editar la copia\nSe modifica también el original
  mmm ahora dice ECONNREFUSED y postgres esta levantado
  no entiendo porque el useEffect entra en bucle
  en safari no se puede hacer scroll, en chrome si. que puede ser?
  probé lo que me dijiste y ahora da segmentation fault
  el bot dejó de responder a los comandos, puedes ver qué le pasa?
  los numeros del reporte no cuadran con la base, faltan como 200 ventas
  se rompio el drag and drop, sueltas la tarjeta y vuelve a su sitio
commit: |
  commitea
  haz commit
  perfecto, commit y push
  dale, commiteá eso
  ya funciona. haz un commit con lo que llevamos
  comitea y sube los cambios
  escribeme el mensaje de commit
  separa los cambios en dos commits, uno back y otro front
  guarda esto en git con un mensaje descriptivo
  commit solo de lo que está en stage
  vale, mete todo en un commit menos el .env
  puedes commitear y pushear a develop?
  haz el commit en inglés, con conventional commits
  lo dejamos aqui por hoy, commit wip
  confirma los cambios en el repo
  Lo probé en el móvil y se ve bien. Commitea lo del menú, pero deja fuera los cambios del docker-compose que son solo míos.
  que mensaje de commit le pondrias a este diff? algo corto
  git add, commit y push porfa
  antes de seguir hagamos commit
  listo, armá el commit referenciando el ticket 412
pull-request: |
  abre una PR
  crea el pr contra develop
  commit, push y abre pull request
  quedó bien, armá el PR
  redacta la descripción de la PR con lo que hicimos
  actualiza el titulo del pr que ya no refleja los cambios
  sube la rama y crea un MR en gitlab
  levanta un PR en draft
  haz la pull request con gh y pon que cierra el issue 87
  tests ok. manda PR a main
  la descripcion del PR es larguisima, resumela
  puedes abrir la merge request usando la plantilla del repo?
  agrega al cuerpo del pr los pasos para probarlo
  Con esto ya está la parte de cupones. Commitea lo que falte y abre una PR aparte, explicando que la migración hay que correrla antes del despliegue.
  dame titulo y descripcion para el pull request
  crea una solicitud de cambios en github con esta rama
review: |
  revisa mis cambios
  hazme un code review de esta rama
  echale un ojo al PR 231 y dime que te parece
  revisá el diff antes de que lo suba
  ves algo mal en lo que acabas de escribir? repasalo con ojo critico
  haz review de los ultimos 3 commits
  revisa este codigo como si fueras un senior, sin modificar nada
  un compañero abrió esta MR, mírala y dime si la aprobarías
  checa lo que tengo en stage a ver si se me fue algo
  quiero una revisión de código del módulo de pagos
  compara con main y señala posibles bugs o casos borde
  Terminé el servicio de notificaciones. Es lo primero que hago en Go, así que revísalo a fondo y ordena los hallazgos por gravedad.
  dale una segunda revisada a la pr, ya subieron cambios
  opina sobre la calidad de este diff
  lanza un subagente que revise todo lo implementado
review-feedback: |
  atiende los comentarios de la PR
  me dejaron comentarios en el pr 54, resuelvelos
  mira lo que dijo coderabbit y corrige lo que tenga sentido
  el revisor dice: "esto debería ir en una transacción". hazlo y contéstale
  responde a los hilos abiertos del MR
  pidieron cambios en la pull request, fijate cuales son
  aplica las sugerencias de la review de copilot
  te pego el feedback del PR:\n- nombre poco claro\n- falta validar null\n- sobra el log\narregla los tres
  hay comentarios nuevos en la revisión, léelos y resúmeme qué piden
  no estoy de acuerdo con el comentario del reviewer sobre la cache, ayudame a responder
  quedan dos nits sin resolver en la pr, encargate
  Mi lead revisó la PR y puso como diez observaciones. Ve una por una, aplica las que sean correctas y en las demás explica por qué no.
  tiene razon el bot en lo que comentó en el pull request? si es asi corrigelo
fix-ci: |
  falla el CI, miralo
  el pipeline esta en rojo otra vez
  arregla los checks de la PR
  en local pasa todo pero en github actions no, por que?
  se cayó el job de lint en gitlab, revisa el log y corrige
  el workflow de deploy termina con\nError: Process completed with exit code 1
  jenkins lleva roto desde ayer, averigua que pasa
  hice push y tronaron los e2e en el ci
  mira con gh por qué falló la última ejecución y déjala en verde
  la integración continua da timeout instalando dependencias, solucionalo
branch: |
  crea una rama para esto
  saca una branch nueva desde develop
  abre rama feature/cupones
  no trabajes en main, hazte una rama
  nueva rama para el ticket 318 porfa
  creá un branch de hotfix a partir del ultimo tag
  pasa estos cambios a una rama nueva, ponle el nombre que veas
  antes de empezar con el login crea su rama y cambiate a ella
worktree: |
  crea un worktree para esta feature
  monta un git worktree con la rama de pagos
  quiero trabajar en paralelo sin tocar esta carpeta, prepara una copia aislada
  hazlo en un worktree aparte
  armame un worktree desde main para el hotfix
  necesito dos worktrees, uno por agente
  prepara un arbol de trabajo separado y copiale el .env
  tengo cosas a medias aqui, abre otro worktree para probar la rama del PR
resolve-conflicts: |
  resuelve los conflictos
  haz rebase sobre main
  la PR tiene conflictos con develop, arreglalos
  trae lo ultimo de main a mi rama
  hice pull y me salio CONFLICT (content) en rutas.ts
  rebasea y en el lock quedate con la version de ellos
  mi rama está 40 commits atrás, ponla al día
  me quede a mitad de un merge con archivos en conflicto, terminalo conservando ambos cambios
clean-branches: |
  borra las ramas ya mergeadas
  limpia las ramas locales que ya no existen en remoto
  tengo mil branches viejas, haz limpieza
  elimina las que salen como gone
  ya se fusionó todo, borra esas ramas en local y en origin
  haz prune y deja solo main y develop
  quita las ramas sin actividad hace mas de 6 meses
  fijate que ramas estan obsoletas y eliminalas
set-up-ci: |
  configura github actions para correr los tests en cada PR
  crea un pipeline de despliegue a staging
  añade un paso de lint al CI
  arma el .gitlab-ci.yml con build, test y deploy
  mete cache de pnpm en el workflow
  quiero que al hacer push a main se construya y suba la imagen docker automaticamente
  agrega node 22 a la matriz del ci
  no tenemos integración continua, monta algo sencillo
fix-build: |
  no compila
  npm run build falla, arreglalo
  corrige los errores de tipos que da tsc
  error TS2345: Argument of type 'string | undefined' is not assignable to parameter of type 'string'\nme sale al compilar
  desde que subi la version de gradle no buildea
  cargo build se queja del borrow checker, soluciona
  mypy tira 14 errores, dejalo limpio
  se rompió la compilación en mi máquina, el linker dice undefined reference
plan: |
  haz un plan antes de tocar codigo
  planifica la migracion a postgres
  divide esto en tareas pequeñas
  armá un plan de implementación por fases
  vamos con la opcion B. escribe el plan en un md
  que pasos seguirias para meter multi-tenant? detallalos en orden, sin programar aun
  desglosa el issue 140 en subtareas
  necesito un plan con los archivos a tocar y cómo verificar cada paso
  lee la spec y saca un plan de trabajo
  primero planea, luego te digo si seguimos
  Tenemos que añadir suscripciones con prueba gratis, cambio de tarifa y cancelación. Mira cómo está hoy el cobro y prepárame un plan paso a paso que se pueda entregar en varias PRs.
  prepara la hoja de ruta tecnica para implementar el modo offline
  rehaz el plan, que el backend vaya primero
  convierte lo que hablamos en una lista de tareas con dependencias
execute-plan: |
  ejecuta el plan
  sigue con la fase 2
  implementa lo que dice PLAN.md
  el plan esta bien, llevalo a cabo paso por paso
  continua con la siguiente tarea del plan
  retoma docs/plan-migracion.md donde lo dejamos
  fase 1 probada, arranca con la que sigue
  haz los puntos 3 a 5 del plan y ve marcandolos
brainstorm: |
  hagamos una lluvia de ideas para el onboarding
  que opciones tenemos para el tiempo real? solo quiero pensarlo
  tengo una idea medio verde, ayudame a darle forma
  dame ideas para que la gente vuelva a la app
  no programes nada, discutamos cómo modelar los permisos
  estoy entre colas o un cron, pensemos pros y contras
  se te ocurren otros enfoques para la sincronizacion?
  brainstorm: formas de monetizar esto
  Le estoy dando vueltas a un sistema de plugins, pero no sé si tiene sentido ni qué forma tendría. Hazme preguntas y vamos explorando alternativas.
  como encararias el tema de las recomendaciones? tirame varias alternativas
  quiero rebotar ideas contigo sobre el diseño de la api
  exploremos dos o tres arquitecturas antes de decidir
write-tests: |
  escribe tests para el servicio de usuarios
  agrega pruebas unitarias a esto
  sube la cobertura al 80%
  hazlo con TDD, primero el test que falle
  faltan tests de los casos borde, añadelos
  crea un e2e con playwright del checkout
  ya quedó, ahora mete un test de regresion
  cubre el parser con pytest
refactor: |
  refactoriza esta funcion, es ilegible
  simplifica eso sin cambiar el comportamiento
  elimina el codigo muerto
  hay mucha logica duplicada en los controladores, unificala
  este archivo tiene 1200 lineas, partelo en modulos
  funciona pero quedó muy sucio, limpialo
  saca esa logica del componente a un hook
  quita tanto if anidado y ordena un poco la clase
document: |
  actualiza el readme
  documenta los endpoints
  ponle docstrings a las funciones publicas
  escribe una guia de instalacion para los nuevos
  falta el jsdoc en utils, agregalo
  la documentación quedó vieja con este cambio, ponla al día
  explica en el README las variables de entorno
  deja documentada la arquitectura en docs/
security-audit: |
  haz una auditoria de seguridad
  busca vulnerabilidades en la api
  hay riesgo de inyeccion sql en algun lado?
  revisa la seguridad del login antes de salir a prod
  comprueba que no haya secretos expuestos ni XSS
  pasale el owasp top 10 al proyecto
  es segura la subida de archivos? analiza posibles agujeros
  audita los permisos, me preocupa que un usuario pueda ver datos de otro
release: |
  saca la version 2.3.0
  prepara el release
  sube la version, changelog y tag
  publica el paquete en npm
  ya esta todo mergeado, liberemos un patch
  crea la release en github con sus notas
  bump minor y taggea
  toca lanzar nueva versión, genera el changelog desde la anterior y etiquetala
write-skill: |
  crea una skill para generar migraciones
  convierte este proceso en un skill
  mejora el SKILL.md de despliegue
  la skill no se activa cuando debe, afina su descripcion
  quiero una habilidad de claude que arme los reportes semanales
  escribe un skill con lo que acabamos de hacer para reusarlo
  añade ejemplos a la skill de traducciones
  el skill es muy largo, recortalo y pasa el detalle a references
agent-instructions: |
  crea un CLAUDE.md para este repo
  apunta en el claude.md que usamos pnpm
  actualiza AGENTS.md con la nueva estructura
  revisa si el CLAUDE.md sigue vigente
  agrega esa regla al claude md para que no se te olvide
  el agents.md es enorme, dejalo en lo esencial
  genera el archivo de instrucciones para agentes con los comandos del proyecto
  guarda lo aprendido hoy en CLAUDE.md
design-ui: |
  rediseña la landing, se ve muy generica
  haz que el dashboard se vea mas moderno
  esta feisimo el formulario, ponlo bonito
  diseña la pantalla de perfil, algo minimalista
  dale otra vuelta a colores y tipografia de toda la web
  quiero un estilo tipo Linear para el panel
  funciona pero parece de 2005, mejora el aspecto
  mejora la jerarquía visual y el espaciado de la página de precios
performance: |
  va lentisimo el listado, optimizalo
  esta consulta tarda 8 segundos
  perfila el script y busca el cuello de botella
  la home demora mucho en cargar, mejora eso
  la tabla se traba con 5000 filas, hazla fluida
  mejora el rendimiento del import
  creo que hay un N+1, el endpoint se arrastra
  necesito bajar la latencia de la busqueda, mide primero donde se va el tiempo
none: |
  si
  dale
  ok continua
  no, la otra
  gracias, quedó perfecto
  la opcion 2
  espera, para
  deshaz lo ultimo
  me parece bien
  como tu veas
  no hagas commit todavia
  que cambió en el ultimo commit?
  en que commit se agregó ese campo
  ya hice yo el commit
  revierte el commit de ayer
  cuantos commits llevo sin subir?
  pasame el hash del commit anterior
  haz cherry-pick de a3f91c2
  push
  guarda eso en un stash
  mergea la PR
  cierra el pr 45, ya no hace falta
  que PRs hay abiertas?
  pasame el link del pull request
  la PR la abro yo luego
  ya aprobaron el MR
  ponle la etiqueta backend a la pr
  en que rama estamos
  cambiate a develop
  lista las ramas remotas
  quedate en esta misma rama
  renombra la rama a feat/envios
  no borres esa branch que la uso
  que es un worktree?
  estamos en el worktree o en el repo principal?
  al final no hubo conflictos
  cual es la diferencia entre merge y rebase
  corre los tests
  lanza solo las pruebas de auth
  los tests pasan todos
  no hace falta escribir tests para esto
  cuantos tests hay en total?
  que framework de pruebas usa el proyecto
  el CI ya está en verde
  termino el pipeline?
  espera a que acaben los checks y me avisas
  en que runner corre el workflow
  haz el build
  ya compila, sigamos
  donde deja los archivos el build?
  muestra un mensaje de error si el email no es valido
  cambia el texto del error a "Inténtalo de nuevo"
  que devuelva 404 cuando no exista el producto
  crea una pagina de error 500
  si falla el envio que reintente 3 veces
  ya no sale el error, gracias
  era culpa mia, tenia mal el puerto
  pon el nivel de log en debug
  agrega un boton para reportar bugs
  manda las excepciones a sentry
  el plan se ve bien
  donde guardaste el plan?
  añade un plan premium a la tabla de tarifas
  los usuarios del plan gratis solo pueden tener 3 proyectos
  en que fase vamos?
  buena idea
  agrega reseñas con estrellas a los productos
  que se puedan responder los comentarios del blog
  añade el estado "en revisión" a las solicitudes
  luego lo reviso yo con calma
  revisa si está levantado el docker
  quita ese comentario
  agrega un formulario de feedback al pie
  que version de node usamos
  actualiza react a la ultima version
  muestra el numero de versión en el footer
  cuando fue el ultimo release?
  no publiques nada aun
  que skills tienes disponibles
  agrega un campo de habilidades al perfil del candidato
  lee el CLAUDE.md antes de empezar
  sigue lo que dice el readme para levantarlo
  busca en la documentacion de prisma como se hace un upsert
  permite adjuntar documentos al expediente
  valida el numero de documento
  no refactorices nada, solo agrega el campo
  limpia la cache de npm
  vacia la tabla de sesiones
  ahora va mucho mas rapido
  haz la animacion un poco más lenta
  agrega una grafica de rendimiento por vendedor
  guarda un registro de auditoria cuando se edite un precio
  añade la pestaña Seguridad en ajustes
  el diseño me gusta, no lo toques
  pon el boton a la derecha
  cambia el icono por una papelera
  sube el padding a 16px
  agrega paginacion al listado de clientes
  implementa login con google
  crea un endpoint para dar de alta proveedores
  necesito exportar a excel
  haz que el telefono sea opcional
  añade una columna fecha_baja
  ordena por fecha descendente
  traduce los textos al ingles
  instala zod
  levanta el servidor
  reinicia el contenedor de la api
  corre las migraciones
  genera datos de prueba para 50 usuarios
  despliega a staging
  que hace esta funcion?
  explicame como funciona la autenticacion aqui
  donde se calcula el iva
  por que usaste un Map y no un objeto?
  quien llama a enviarAviso
  para que sirve ese middleware
  resumeme lo que hiciste
  que falta?
  muestrame el diff
  git status
  que archivos tocaste
  hablame en español
  se mas breve porfa
  usa postgres
  si, borralo
  no, dejalo como estaba
  lo mismo para la vista de pedidos
  eso solo para los admin
  son pesos, no dolares
  el puerto es el 8081
  ya puse la clave en el .env
  listo, ya me loguee, intenta de nuevo
  hola
  sigues ahi?
  mañana seguimos
  hazme un script que renombre las fotos por fecha
  dame una query con las ventas por mes
  necesito una regex para matriculas
  convierte este json a yaml
  crea un Dockerfile para el backend
  agrega dist al gitignore
  inicializa un proyecto con vite y typescript
  integra mercado pago en el checkout
  que mande un correo de bienvenida al registrarse
  pide confirmacion antes de eliminar
  deshabilita el boton mientras se envia
  sube el timeout a 30 segundos
  cambia el titulo a Mis pedidos
  reemplaza el logo por el que deje en assets
  pon las fechas en formato dd/mm/aaaa
  Hablé con el cliente y quiere que cada sucursal tenga su propio horario, con festivos aparte. Añade el modelo y el CRUD en el panel; de momento no hace falta mostrarlo en la web.
  Bien, el listado ya está. Ahora quiero poder seleccionar varias filas y asignarlas a un repartidor de una vez, y que le llegue una notificación con el resumen.
  Te doy contexto: es una app para clínicas veterinarias, el back está en Laravel y el front en Vue. Lee un poco el repo y luego te pido cosas.
  agrega estos campos:\n- razon social\n- RFC\n- direccion fiscal
  la respuesta tiene que quedar asi:\n{ "items": [], "total": 0 }
  crea un issue con lo que queda pendiente
  redacta un mensaje para el equipo avisando del mantenimiento
  cuantos registros hay en la tabla pagos
  hace falta redis para correr esto?
  como lo pruebo desde el celular
  dame el curl para llamar a ese endpoint
  abre el navegador y saca una captura
  configura el mcp de figma
  agrega un atajo ctrl+k para el buscador
  mueve las imagenes a public
  corrige la falta de ortografia del encabezado
  pasale prettier
  clona el repo del front al lado
  estas seguro?
  no te pedi eso
  eso lo dejamos para despues
  avisa al usuario si hay conflicto de horarios al reservar
  agrega una etapa "negociación" al pipeline de ventas
  haz que el enemigo dispare cada dos segundos
  entrena el modelo con 20 epocas
  programa un backup diario a las 3
  que diferencia hay entre type e interface
  acepta tambien archivos png
  recuerda el ultimo filtro en localStorage
  oculta el banner en movil
  agrega un flag --dry-run al comando
  mata el proceso que dejaste en el 3000
  de donde sale ese valor?
  va, hazlo asi
  los conflictos de agenda marcalos en naranja
  ese warning ignoralo, es normal
  cuanto costaria tener esto en aws al mes
  agrega un selector de provincia que dependa del pais
  ahi te pasé la captura, es el campo de arriba
