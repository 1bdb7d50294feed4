const npm = (...names: string[]) => ({ dependencies: Object.fromEntries(names.map((name) => [name, '*'])) })

/** The files that tell kinds of repo apart. */
export const SAMPLE_REPOS: Record<string, Record<string, string | object>> = {
  'Django with Postgres': {
    'manage.py': '',
    'requirements.txt': 'Django==5.1\npsycopg[binary]\n',
    Dockerfile: '',
    'shop/models.py': '',
  },
  'Next.js with Prisma': {
    'package.json': npm('next', 'react', '@prisma/client'),
    'tsconfig.json': {},
    'next.config.mjs': '',
  },
  'Go service': { 'go.mod': 'module shop\n\nrequire google.golang.org/grpc v1.70.0\n', 'cmd/shop/main.go': '' },
  'Rust crate': { 'Cargo.toml': '[dependencies]\nserde = "1"\n', 'src/lib.rs': '', 'release.py': '' },
  'Spring Boot': {
    'pom.xml': '<groupId>org.springframework.boot</groupId>\n<artifactId>spring-boot-starter-data-jpa</artifactId>',
    'src/main/java/App.java': '',
  },
  'ASP.NET Core': {
    'Shop.sln': '',
    'src/Shop/Shop.csproj':
      '<Project Sdk="Microsoft.NET.Sdk.Web">\n<PackageReference Include="Microsoft.EntityFrameworkCore" />',
  },
  'Expo app': { 'package.json': npm('expo', 'react', 'react-native', 'typescript'), 'android/build.gradle': 'kotlin' },
  'Flutter app': { 'pubspec.yaml': 'dependencies:\n  flutter:\n    sdk: flutter\n', 'ios/Runner.xcodeproj/x': '' },
  Laravel: { artisan: '', 'composer.json': { require: { 'laravel/framework': '^11' } } },
  'Polyglot monorepo': {
    'apps/web/package.json': npm('react', 'vite', 'typescript'),
    'services/api/pyproject.toml': 'dependencies = ["fastapi>=0.110"]',
    'services/gateway/go.mod': 'module gateway',
    'compose.yaml': 'services:\n  db:\n    image: postgres:17\n',
  },
  'Notes, no code': { 'README.md': '', 'notes/ideas.md': '' },
}
