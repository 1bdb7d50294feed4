performance: |
  make the app faster
  make this endpoint faster
  make the site load faster
  make build faster
  make queries faster
  make rendering faster
  can this be faster
  faster startup please
  get the list page to load faster
  make the homepage faster
  make checkout faster
  make search faster
  needs to be faster
  make the script run faster
  make api faster
  make tests faster
  speed up the page
  speed up loading
  speed up the import
  speed this up
  speed up app start
  slow page
  slow page load
  page is slow
  site too slow
  slow api response
  improve performance
  improve load time
  improve page speed
  optimize performance
  optimise the hot path
  reduce latency
  reduce load time
  cut memory use
  fix the lag
  find the bottleneck
  performance tuning
  profile it
  make it quicker
  make the table faster
  make the editor feel faster
  make sync faster
  优化一下性能
  页面太慢了，优化一下
  让它快一点
  加快加载速度
  もっと速くして
  パフォーマンスを改善して
  表示が遅いので高速化して
  더 빠르게 해줘
  성능 개선해줘
  속도 좀 올려줘
  hazlo más rápido
  mejora el rendimiento
  deixa mais rápido
  melhora a performance
  mach das schneller
  performance verbessern
  rends ça plus rapide
  améliore les perfs
  сделай быстрее
  ускорь загрузку
  улучши производительность
commit: |
  закоммить это
  закоммить всё
  закоммить правки
  закоммить и запушь
  закоммить текущие изменения
  закоммить пожалуйста
  закоммить мои изменения
  закоммить что получилось
  коммит
  сделай коммит изменений
  давай коммит
  коммить изменения
  закомить изменения
  提交一下
  提交代码
  提交这些修改
  提交并推送
  先提交
  コミットお願い
  変更をコミット
  コミットしておいて
  커밋
  커밋하고 푸시
  변경사항 커밋
  haz commit
  commitea los cambios
  haz commit de esto
  commita isso
  faz commit
  commita as mudanças
  bitte committen
  änderungen committen
  committe das
  commit les changements
  fais un commit
  committe ça
pull-request: |
  создай PR
  открой PR
  сделай пулреквест
  создай пул реквест
  оформи пулреквест
  создай MR
  提个PR
  创建PR
  开一个PR
  PRを作って
  PR作成して
  プルリク出して
  PR 만들어줘
  PR 올려줘
  PR 생성
  abre un PR
  crea el PR
  abre um PR
  cria o PR
  PR erstellen
  mach einen PR auf
  crée la PR
  ouvre la PR
review: |
  сделай ревью
  проведи ревью кода
  отревьюй изменения
  审查一下代码
  帮我review代码
  レビューして
  コードレビューお願い
  리뷰해줘
  코드 리뷰 해줘
  revisa el código
  haz una revisión del código
  revisa o código
  faz um code review
  review den code
  mach ein code review
  relis le code
  fais une revue de code
  review the diff
  review my changes
  code review please
  look over my code
write-tests: |
  add tests
  write unit tests
  add test coverage
  cover this with tests
  tests for this please
  add missing tests
  напиши тесты
  добавь тесты
  покрой тестами
  写单元测试
  补充测试
  テストを書いて
  テスト追加して
  테스트 작성해줘
  테스트 추가해줘
  escribe tests
  añade pruebas
  escreve os testes
  adiciona testes
  schreib tests
  tests ergänzen
  écris des tests
  ajoute des tests
refactor: |
  refactor this
  clean up this code
  simplify the code
  remove dead code
  tidy up the module
  reduce duplication
  make code cleaner
  simplify this function
  отрефактори
  сделай рефакторинг
  重构一下
  简化这段代码
  リファクタして
  リファクタリングお願い
  리팩토링 해줘
  refactoriza esto
  refatora isso
  refaktorier das
  refactorise ça
document: |
  update the docs
  write documentation
  update readme
  document this
  write a readme
  add docs
  обнови документацию
  напиши README
  更新文档
  写个README
  ドキュメントを更新して
  문서 업데이트 해줘
  actualiza la documentación
  atualiza a documentação
  doku aktualisieren
  mets à jour la doc
security-audit: |
  security review
  check for vulnerabilities
  audit security
  find security holes
  is this secure
  security scan
  make it secure
  look for security issues
  проверь безопасность
  найди уязвимости
  做个安全审计
  检查安全漏洞
  セキュリティチェックして
  보안 점검해줘
  revisa la seguridad
  audita a segurança
  sicherheitsprüfung bitte
  audit de sécurité
plan: |
  make a plan
  plan this out
  write an implementation plan
  plan the feature
  draft a plan first
  составь план
  напиши план реализации
  先做个计划
  写实现计划
  計画を立てて
  実装計画を作って
  계획 세워줘
  haz un plan
  faz um plano
  mach einen plan
  fais un plan
design-ui: |
  make it look better
  make the page prettier
  improve the design
  redesign the landing page
  polish the ui
  make ui nicer
  сделай красивее
  美化一下界面
  デザインを良くして
  디자인 개선해줘
release: |
  cut a release
  publish a new version
  bump version and tag
  prepare release
  выпусти релиз
  发布新版本
  リリースして
  릴리스 해줘
none: |
  make the page wider
  make button blue
  make header sticky
  make it smaller
  make page public
  make the font bigger
  make this optional
  make the page scroll
  make list sortable
  make timeout longer
  that was faster than i thought
  ok it is faster now
  fast forward main
  покажи изменения
  отмени изменения
  какие изменения были
  продолжай
  да, давай
  看看修改了什么
  撤销修改
  変更を見せて
  変更を戻して
  변경사항 보여줘
  되돌려줘
  muestra los cambios
  desfaz as mudanças
  zeig die änderungen
  annule les changements
