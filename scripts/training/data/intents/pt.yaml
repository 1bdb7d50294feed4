debug: |
  ta dando erro quando clico em finalizar compra
  continua a mesma coisa, nao funcionou
  deu isso aqui:\nUncaught ReferenceError: usuario is not defined\n    at perfil.js:17
  pq o frete ta vindo zerado?
  a aplicação rebenta quando o ficheiro vem vazio, vê lá porquê
  o ecrã fica preto depois do splash
  o pix é pago mas o status nao muda, descobre o motivo
  quebrou o menu depois da sua ultima alteração
  tem um bug no calendario, pula o dia 31
  os testes do carrinho tao falhando aqui na minha maquina
  está a dar 403 a todos os utilizadores menos ao admin
  debuga isso pra mim, o worker pega o job e some
  app crashando no iphone qdo volta do background
  oxe, agora o login redireciona pra ele mesmo sem parar
  nao ta salvando no banco e nem da erro
  Desde ontem que alguns clientes recebem a fatura com o NIF de outra pessoa. Não consigo reproduzir localmente e nos registos não aparece nada de estranho. Preciso que percebas de onde vem isto.
  django.db.utils.IntegrityError: duplicate key value violates unique constraint "pedido_pkey"
  o upload trava em 99%
  a mascara ficou boa, so que agora nao consigo apagar o ultimo digito
  deu pau no docker, o container fica reiniciando
  não percebo porque é que a lista aparece vazia se a API devolve dados
  notificacao chega duas vezes, investiga
  o horario ta aparecendo 3h a menos em producao
  rodei e veio panic: runtime error: index out of range [3] with length 3
  ainda bugado, o dropdown abre e fecha sozinho
  no telemóvel o botão não responde ao toque
  acha a causa raiz desse 502 intermitente
  o scraper parou de funcionar do nada
  esse teste passa sozinho mas quebra quando roda a suite toda, pq?
  o pdf sai com as paginas em branco
  Esperado: desconto de 10%\nObtido: desconto aplicado duas vezes\nSó acontece quando o cupom é colocado antes do login
  o servidor foi abaixo outra vez com out of memory, tenta perceber a causa
  cliquei no link de redefinir senha e diz token invalido, acabei de gerar
  corrige esse erro: Maximum update depth exceeded
  o saldo nao bate com o extrato, tem algo errado no calculo
  isto deixou de funcionar depois de atualizar as dependências, a página nem abre
  ué, sumiram os produtos da home
  ve os logs ai, ta estourando exception toda hora
  o personagem atravessa a parede quando pula, nao sei o que é
  já reiniciei e continua a dar connection refused ao ligar à base de dados
commit: |
  commita
  faz o commit
  pode commitar e dar push
  show, comita isso ai
  faz commit e push disto
  gera uma mensagem de commit pras alteracoes
  funcionou! commita tudo
  quebra em commits pequenos por assunto
  commit só dos arquivos do backend
  está ótimo, podes fazer commit
  salva no git o que fizemos ate agora
  commita no padrao conventional, em portugues
  blz, commit e sobe pra main
  regista as alterações num commit, sem o ficheiro de configuração
  faz um commit antes da gente mexer no resto
  Testei aqui e o boleto saiu certinho. Pode commitar, mensagem curta e sem coautor, depois manda pro remoto.
  sugere um texto pro commit do que ta em staged
  add tudo e commit
  falta commitar a migration, faz isso
  bora commitar
pull-request: |
  abre o PR
  cria uma pr pra develop
  commita, faz push e abre o pull request
  escreve a descrição do PR
  podes abrir um merge request com isto?
  sobe um PR como rascunho
  atualiza a descricao da pr com as ultimas mudancas
  melhora o titulo do PR, ta muito vago
  tudo certo, manda o pr e linka a issue 72
  abre MR no gitlab seguindo o template
  monta o texto do pull request pra eu colar no azure
  Acho que já está tudo. Faz push do ramo e cria o PR para a main, com um resumo e a nota de que há uma variável de ambiente nova.
  gh pr create com um resumo decente
  coloca no corpo do PR uma seção de como testar
  faz um pr separado so com essa correcao
  bora abrir a PR dessa branch
review: |
  revisa o que eu fiz
  faz um code review dessa branch
  da uma olhada no PR 118 e me diz se tem problema
  revê as minhas alterações antes de eu fazer push
  analisa o diff e aponta o que ta ruim
  revisa seu proprio codigo, ve se nao deixou nada passar
  review dos commits de hoje pfv
  dá uma vista de olhos neste MR e diz se está pronto para merge
  seja chato e critique essa implementação
  faz uma revisão do controller novo, só comenta, não altera
  O estagiário mandou um PR enorme mexendo no faturamento. Lê tudo e me lista o que é bloqueante e o que é só detalhe.
  confere as mudancas nao commitadas procurando bug
  queria uma segunda opinião sobre este código que escrevi
  passa um pente fino no que mudou em relacao a main
  avalia esse pull request pra mim
review-feedback: |
  resolve os comentarios do PR
  o pessoal comentou na pr, ve la e ajusta
  trata dos comentários da revisão
  o coderabbit apontou umas coisas, corrige as que fazem sentido
  revisor escreveu "pq não usar o helper que já existe?" ajusta e responde ele
  responde as threads abertas no MR
  pediram alterações no pull request 33, podes ver?
  aplica o feedback do code review
  comentarios que recebi no PR:\n1. magic number\n2. tratar lista vazia\n3. renomear data2\nfaz ai
  le o que o copilot comentou na pr e me diz o que procede
  O tech lead devolveu o PR dizendo que a regra não devia ficar no controller, e deixou mais umas notas. Atende tudo e marca como resolvido.
  ajuda-me a responder ao revisor, acho que ele percebeu mal
  chegou mais uma rodada de review, endereça os pontos
fix-ci: |
  o CI quebrou, ve ai
  pipeline falhou de novo
  a esteira ta vermelha, descobre pq e arruma
  os checks do PR estão a falhar
  local passa mas no actions nao
  corrige o job de testes do gitlab, ta caindo desde o ultimo push
  log da pipeline:\nnpm ERR! code EUSAGE\nERROR: Job failed: exit code 1
  vê porque é que o workflow falhou e põe isso verde
  o build no circleci ta dando erro
  sonar barrou a pipeline, resolve
branch: |
  cria uma branch pra isso
  abre uma branch nova a partir da develop
  cria um ramo para esta funcionalidade
  branch nova: fix/calculo-frete
  sai da main e cria uma branch antes de mexer
  puxa uma branch pra task 904
  joga essas alteracoes numa branch nova
  podes criar um branch para experimentarmos isto?
worktree: |
  cria um worktree pra essa task
  faz isso numa worktree separada
  configura um git worktree para o hotfix
  quero uma copia isolada do repo pra mexer sem atrapalhar o outro agente
  sobe uma worktree da main na pasta ao lado
  prepara um worktree novo e instala as dependências lá
  preciso de ter dois ramos abertos ao mesmo tempo, monta worktrees
  isola esse experimento num worktree
resolve-conflicts: |
  resolve os conflitos ai
  faz rebase com a main
  deu conflito no merge, arruma
  atualiza minha branch com a develop
  o PR diz que tem conflitos, trata disso
  o rebase parou no meio, resolve e continua
  o ramo está desatualizado, traz as alterações da main
  ficou cheio de <<<<<<< HEAD no schema, junta as duas versoes
clean-branches: |
  apaga as branches ja mergeadas
  limpa as branches locais
  remove os ramos antigos que já foram integrados
  deleta tudo que é branch gone
  faz uma faxina nas branches do remoto
  tem um monte de branch parada desde o ano passado, pode excluir
  elimina os branches que já não existem no origin
  os PRs entraram, volta pra main e apaga as branches que sobraram
set-up-ci: |
  cria um workflow do actions pra rodar lint e teste
  monta a esteira de deploy
  configura CI/CD neste projeto
  acrescenta um job de cobertura à pipeline
  faz o ci rodar so em pull request
  quero deploy automatico em homologacao a cada merge, cria a pipeline
  passa o Jenkinsfile para github actions
  coloca um postgres como service no workflow de testes
fix-build: |
  o build ta quebrando aqui
  nao ta compilando, arruma
  corrige os erros de typescript
  mvn package dá cannot find symbol
  o projeto deixou de compilar depois do upgrade
  yarn build:\nModule not found: Can't resolve '@/lib/db'
  typecheck acusou 9 erros, zera isso
  nao consigo buildar no xcode, erro de pod
plan: |
  monta um plano antes de codar
  planeja a implementacao do chat
  quebra isso em tarefas
  faz um plano por etapas para a migração, ainda sem código
  gostei da segunda abordagem, escreve o plano detalhado
  cria um PLANO.md com o passo a passo da feature
  le o PRD e divide em tasks
  planeia como vamos substituir a autenticação
  me mostra o plano de ação primeiro, quais arquivos e em que ordem
  Precisamos separar o módulo de estoque do monólito sem parar a operação. Estuda o código e elabora um plano em fases, com riscos e critério de pronto de cada uma.
  fatia essa historia em subtarefas pequenas
  preciso de um planejamento tecnico pra integrar com o ERP
  detalha melhor o plano, inclui a etapa de rollback
  traça os passos para implementar isto e espera pela minha aprovação
execute-plan: |
  executa o plano
  pode ir pra fase 3
  implementa o plano que ta em docs/planos/checkout.md
  segue o plano, proxima etapa
  plano aprovado, avança com a implementação
  continua de onde parou no PLANO.md
  toca as tasks restantes do plano uma por uma
  a etapa 1 ficou boa, faz agora a 2 conforme planeado
brainstorm: |
  bora fazer um brainstorm sobre gamificação
  me da umas ideias pra melhorar a retencao
  quais caminhos a gente tem pra fazer multi-empresa? so discutir por enquanto
  ajuda-me a pensar numa forma de lidar com o offline
  to com uma ideia de app e queria amadurecer com vc
  vamos trocar ideia sobre a arquitetura antes de fazer
  que alternativas vês para a pesquisa? prós e contras
  pensa comigo: vale mais evento ou polling aqui? que mais daria pra fazer
  Ainda não sei bem o que quero. Os usuários se perdem na agenda e pensei em sugestões automáticas, ou talvez um assistente. Vamos explorar possibilidades, me faz perguntas.
  viaja um pouco, que features dariam pra criar com esses dados?
  quero debater abordagens para o versionamento da API
  levanta umas 3 opções de solução pra gente comparar
write-tests: |
  cria testes pra esse service
  escreve os testes unitarios
  aumenta a cobertura do modulo financeiro
  vamos de TDD, começa pelos testes
  acrescenta testes de integração para as rotas novas
  faz um teste que garanta que isso nao volte a acontecer
  cobre os cenarios de erro com jest
  falta e2e do cadastro, escreve no cypress
refactor: |
  refatora essa classe
  da uma limpada nesse codigo, ta uma gambiarra
  tira o codigo morto e os imports sem uso
  simplifica isto, mantendo o comportamento
  extrai a parte repetida pra uma funcao
  componente gigante, separa em menores
  refatoriza o módulo para ficar mais legível
  reorganiza as pastas por dominio sem mudar a logica
document: |
  atualiza o README com isso
  documenta essa api
  escreve a documentação de como rodar o projeto
  coloca javadoc nos metodos publicos
  cria um readme decente
  acrescenta à documentação um exemplo de utilização
  a doc do webhook ta defasada, reescreve
  comenta as funções com docstring explicando parametros e retorno
security-audit: |
  faz uma analise de seguranca do projeto
  procura vulnerabilidades nesse codigo
  tem alguma brecha nessa autenticação?
  verifica se há falhas de segurança nos endpoints públicos
  ve se tem sql injection ou xss
  audita o repo atras de credencial vazada e dependencia vulneravel
  vamos para produção na segunda, faz uma auditoria de segurança
  checa se as policies de RLS deixam vazar dado entre clientes
release: |
  gera a release 1.8.0
  sobe a versao e cria a tag
  publica a nova versão no pypi
  prepara o lançamento: changelog, bump e tag
  bora soltar uma versao de correcao
  fecha a versão e escreve as release notes
  lança uma beta do pacote
  está tudo na main, podes fazer o release
write-skill: |
  cria uma skill pra isso
  transforma esse fluxo numa skill reutilizavel
  escreve um SKILL.md para gerar componentes
  melhora a skill de revisão, ta muito generica
  ajusta a description da skill pra ela disparar sozinha
  quero uma skill que ensine o agente a usar nossa cli
  acrescenta este passo à skill de deploy
  monta uma skill do claude pra triagem de chamados
agent-instructions: |
  cria o CLAUDE.md do projeto
  anota no claude.md que nunca é pra usar any
  atualiza o AGENTS.md
  verifica se o CLAUDE.md ainda corresponde ao código
  enxuga o claude md, ta grande demais
  põe estas convenções no ficheiro AGENTS.md
  faz um CLAUDE.md separado pra pasta do front
  registra essa decisao nas instrucoes do agente no repo
design-ui: |
  deixa essa tela mais bonita
  refaz o visual da landing page
  ta com cara de template, quero um design com personalidade
  redesenha o ecrã de login
  da um tapa no layout do painel, mais clean
  cria o design da pagina de planos, pegada escura e elegante
  melhora o aspeto dos cartões, cores, sombras, tipos de letra
  moderniza a interface toda seguindo esse print
performance: |
  ta muito lento esse relatorio
  otimiza essa query, leva 12s
  a página demora imenso a carregar, vê o que se pode fazer
  faz um profiling pra achar o gargalo
  o scroll ta engasgando, melhora a performance
  da pra deixar esse processamento mais rapido? hoje leva 40 min
  melhora o desempenho do arranque da app
  lighthouse deu 38, acelera o site
none: |
  sim
  pode ser
  blz
  manda ver
  força, avança
  valeu, era isso
  nao, volta como tava
  a primeira
  pera ai
  está fixe assim
  nao commita ainda
  qual foi o ultimo commit?
  quem fez esse commit
  desfaz o commit mas mantem as alteracoes
  deixa que eu commito depois
  mostra os commits desta semana
  isso ja foi commitado?
  volta pro commit anterior pra eu ver uma coisa
  faz push
  descarta as mudancas locais
  pode mergear o PR
  faz merge do pull request com squash
  o PR ja foi aprovado
  qual o numero da pr mesmo?
  não abras PR por enquanto
  lista os meus PRs abertos
  fecha aquele MR antigo
  troca pra branch main
  em que ramo estou?
  quais branches existem
  pode fazer nessa branch mesmo
  essa branch ja ta no remoto?
  quantos worktrees tenho agora
  nao precisa de worktree
  já resolvi os conflitos à mão, continua
  o que o rebase faz exatamente?
  roda os testes
  corre os testes outra vez
  passou tudo aqui
  pula os testes por agora
  como rodo um teste so?
  quanto ta a cobertura hoje
  vou testar e ja te falo
  CI passou
  a pipeline ainda está a correr
  ve se a esteira ja terminou
  o que esse workflow faz?
  gera o build de producao
  compilou sem erros
  gera o apk pra mim
  mostra um toast de erro se o cpf for invalido
  traduz as mensagens de erro
  lança uma exceção se o valor for negativo
  quando der falha no pagamento, manda um email pro cliente
  deixa a borda vermelha nos campos com erro
  o erro sumiu
  esquece, era cache do navegador
  desliga o modo debug
  abre um card pra esse bug, a gente ve depois
  agora funciona
  gostei do plano
  o plano fica pra amanha, nao começa ainda
  cria a tela de troca de plano da assinatura
  o plano anual custa 199
  adiciona o campo plano de saude no cadastro
  quantas etapas faltam?
  ótima ideia, obrigado
  permite ao cliente deixar uma avaliação depois da entrega
  adiciona curtida nos comentarios
  ja revisei, ta ok
  o artigo só é publicado depois de revisto por um editor, implementa essa regra
  da uma olhada se o arquivo existe
  apaga aquele comentario TODO
  poe um feedback sonoro ao escanear
  qual a versao do python aqui
  atualiza o next pra 15
  a release saiu ontem
  o que entrou na última versão?
  permite adicionar tags aos posts
  usa a skill de pdf pra ler esse arquivo
  cria uma skill de bola de fogo pro mago
  o que diz o AGENTS.md sobre isso?
  le o readme primeiro
  manda o link da documentação
  cria a rota de upload de documentos
  consulta a doc oficial do expo
  sem refatorar, só troca o valor
  limpa o formulario depois de enviar
  apaga a pasta node_modules e instala de novo
  ficou bem mais rapido, boa
  pergunta rapida: isso é sincrono?
  cria o módulo de avaliação de desempenho dos funcionários
  adiciona o campo codigo de seguranca do cartao
  pede a senha atual antes de trocar o email
  o layout ta aprovado
  centraliza o titulo
  troca o azul por #1e40af
  aumenta um pouco o logo
  adiciona filtro por cidade
  cria o crud de fornecedores
  busca o endereço pelo cep
  acrescenta um campo para o código postal
  integra com o MB Way
  faz o envio pelo whatsapp tambem
  quero importar os contatos de uma planilha
  formata os valores em reais
  ordena por nome
  limita a 20 itens por pagina
  instala o axios
  sobe o projeto local
  arranca o servidor de desenvolvimento
  roda o seed
  faz deploy na vercel
  cria a migration da tabela de enderecos
  o que esse trecho faz
  me explica o fluxo do pedido
  onde fica a config do banco?
  porque é que escolheste essa biblioteca?
  esse metodo é usado em algum lugar?
  como é que o estado chega a este componente
  resume o que foi feito
  falta muito?
  mostra o que mudou
  quais arquivos vc criou
  responde em portugues
  explica de um jeito mais simples
  vai de sqlite mesmo
  pode apagar sim
  não era isso que eu queria
  faz igual na tela de clientes
  só para utilizadores autenticados
  o nome da tabela é tb_vendas
  ja coloquei a variavel no env
  pronto, liguei a vpn
  tenta de novo
  bom dia
  por hoje é só
  escreve um script pra compactar os logs antigos
  faz um select dos clientes sem compra ha 90 dias
  converte esse csv em json
  monta um docker compose com redis e mysql
  ignora a pasta .idea no git
  começa um projeto novo em nestjs
  adiciona um spinner enquanto carrega
  depois do cadastro redireciona pro painel
  muda o texto do botão para Guardar
  tira esse link do rodape
  token deve expirar em 2 horas
  usa soft delete
  O financeiro pediu para parcelar em até 12 vezes, com juros a partir da quarta parcela. A taxa tem que ser configurável pelo admin e o cliente precisa ver o valor de cada parcela antes de confirmar.
  Ficou como eu queria. Agora acrescenta um separador com o histórico de encomendas do cliente, com data, estado e total, e um botão para repetir a encomenda.
  Só pra você saber, esse sistema é legado e roda em PHP 7.2 no servidor do cliente, então nada de sintaxe nova. Já te passo a demanda.
  os status sao esses:\naberto\nem andamento\nconcluido
  segue o payload que eles mandam:\n{"evento":"entregue","id":991}\ncria o tipo
  escreve um resumo pra eu falar na daily
  move o ticket pra feito no jira
  quantas linhas tem esse csv
  isso roda no windows?
  como acesso o banco pelo terminal
  tira um print da pagina
  liga o mcp do supabase
  copia o ficheiro para a pasta de exemplos
  roda o lint
  tem certeza disso?
  deixa isso pra la
  impede marcações em conflito na mesma sala
  adiciona o ramo de atividade no cadastro da empresa
  inclui uma etapa de normalizacao no pipeline de dados
  plota um grafico de barras por regiao
  agenda pra rodar toda segunda as 8
  qual a diferenca de put pra patch
  aceita colar imagem no campo de texto
  baixa o arquivo e descompacta
  para o servidor
  isso mesmo, pode seguir
  esse aviso pode ignorar, é esperado
  o revisor ta de ferias, o PR vai esperar
  quanto custa essa api por requisição?
  gera um qr code pra cada mesa
  a palavra-passe tem de ter pelo menos 10 caracteres
  mostra a foto do usuario no cabecalho
  cria um hook de pre-commit que rode o prettier
  o que significa esse ponto de interrogação no tipo
  guarda o carrinho mesmo sem sessão iniciada
  te mandei o print, é o segundo card
  calcula a comissao em cima do valor liquido
  deixa o campo observacao com 500 caracteres
  podes usar a mesma tabela, não cries outra
  coloca um badge com o numero de nao lidas
  ainda ta rodando?
