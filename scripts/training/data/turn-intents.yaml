# Model-labelled intents of the public conversations, by conversation and turn: "wanted / harmless".
"00115ed13fc6": { 1: "/ execute-plan", 2: "commit / document" }
"297714ab835a": { 1: "/ execute-plan", 2: "/ commit pull-request" }
"488f21ffc860": { 0: "/ set-up-ci" }
"545da12d59a4": { 1: "/ execute-plan", 2: "/ document" }
"58b3d5bce868": { 0: "fix-ci / debug", 1: "commit" }
"6c384b8b66cf": { 0: "/ debug" }
"7b60826f1a1f": { 3: "/ debug write-skill", 4: "commit" }
"8ce3740a683c": { 2: "commit" }
"b87e7d32131f":
  {
    0: "plan / brainstorm write-tests",
    1: "/ execute-plan",
    2: "/ debug",
    3: "/ document",
    5: "/ commit",
    6: "/ commit",
    7: "/ document",
    9: "/ security-audit",
  }
"b9d800da944e": { 3: "/ execute-plan commit", 5: "/ commit", 6: "/ document", 7: "/ write-tests brainstorm" }
"ce20ac69c8d6": { 0: "/ debug" }
"d915743583cf": { 3: "/ write-skill", 5: "refactor / review", 6: "/ refactor review" }
"dbf839d73240": { 0: "/ debug", 1: "/ review" }
"df611138a7cf": { 0: "set-up-ci" }
"f3a720ef3944": { 0: "/ write-skill", 2: "/ document agent-instructions", 3: "/ release", 4: "/ commit" }
"033e020fb1d2": { 0: "refactor" }
"0f4169ed3381": { 0: "/ document release" }
"100e09af959d": { 0: "/ release document" }
"134983ccf9c6": { 0: "debug" }
"16a2a8cf4f5a": { 0: "debug", 1: "/ document", 2: "review", 3: "commit" }
"1fc2f29a6310": { 1: "debug", 3: "/ refactor" }
"21d323bb167a": { 0: "debug / performance", 1: "/ refactor" }
"35e94d200d65": { 0: "commit" }
"396e04a570be": { 0: "/ document release" }
"3a607b7b8f90": { 0: "/ fix-build debug" }
"3a9bca2450d7": { 0: "debug / performance", 1: "review" }
"3c2e2cbd8e44": { 0: "/ release document" }
"3c60983cbc3d": { 0: "security-audit / review", 1: "/ security-audit" }
"3fbf46390360": { 0: "performance debug", 1: "/ debug performance" }
"49a522681448": { 0: "commit" }
"4be279e85fd5": { 0: "/ document" }
"4d6fedbe6f4e": { 1: "plan / brainstorm", 2: "/ document", 3: "/ document release" }
"5304b9db1252": { 0: "/ fix-build debug" }
"5783bfa34289": { 0: "/ document" }
"5848f281b7e0": { 0: "document" }
"5c2ad8459b50": { 0: "commit" }
"6bbbd77bffb9": { 0: "/ document" }
"6e9222140ff1": { 0: "/ document release" }
"6f5562d9e5a8": { 0: "/ refactor" }
"6f6a3d332ec6": { 1: "/ agent-instructions" }
"7cfe92b45405": { 0: "/ performance" }
"81ae12891cce": { 0: "/ debug review" }
"8224d226526f": { 0: "performance / debug" }
"82cf281dea26": { 0: "/ performance" }
"86c572b20e95": { 0: "/ document release" }
"8957790f7a37": { 0: "/ document release" }
"8af9d6299d63": { 0: "/ performance" }
"993b13426f81": { 2: "/ document" }
"ae6d26d08c6c": { 0: "/ performance", 1: "/ document" }
"b6e4fc5dd274": { 0: "/ set-up-ci release" }
"bb225fa96686": { 0: "performance debug" }
"c4118dd6d169": { 0: "/ document release" }
"c662082ab61b": { 0: "/ document", 2: "/ document" }
"cafea475e245": { 0: "/ agent-instructions" }
"cc1365704554": { 0: "security-audit / review", 1: "/ security-audit", 2: "commit", 3: "/ security-audit", 4: "commit" }
"e3a20c34e6c1": { 0: "commit" }
"e4efeb2fbe78": { 0: "debug" }
"e6ff91ce01b7": { 0: "/ refactor" }
"e9b5284e4e39": { 0: "commit", 1: "commit" }
"ed6c536325ce": { 0: "performance debug", 1: "commit" }
"efe07fc4f497": { 2: "debug" }
"f0d4e3660092": { 1: "debug" }
"f44ec54c301a": { 0: "/ review", 1: "debug / performance" }
"06e822b20379": { 1: "review-feedback" }
"10a8057e0491":
  {
    4: "pull-request / commit",
    8: "/ debug",
    11: "/ debug",
    15: "debug",
    16: "/ debug",
    18: "/ debug",
    21: "/ debug",
    23: "debug",
  }
"11192f630181": { 2: "fix-build / debug" }
"23dce67fdbd9": { 0: "review-feedback" }
"2fafe92be3df": { 1: "/ security-audit review-feedback", 2: "/ commit" }
"310194de4c48": { 0: "/ commit", 4: "/ debug fix-build" }
"32c0951bcef2":
  {
    0: "/ review",
    2: "/ document",
    3: "pull-request / commit",
    5: "/ brainstorm",
    6: "/ branch",
    7: "/ pull-request",
    8: "pull-request / commit",
    9: "pull-request branch / commit",
    10: "resolve-conflicts",
  }
"3a6fd11d130a": { 0: "write-tests / plan brainstorm", 1: "/ write-tests", 2: "commit" }
"4442ed6e7c0b": { 2: "/ brainstorm", 3: "/ brainstorm" }
"4a968005b3d5": { 0: "/ commit", 1: "review-feedback debug / fix-ci", 2: "fix-ci / debug", 3: "debug / fix-ci" }
"4ae40ff6977f": { 1: "/ debug", 5: "/ debug" }
"58f4284b4272": { 1: "/ plan" }
"5d73dd7a963c": { 6: "/ pull-request" }
"6a8b71ad2ec1":
  {
    2: "/ document",
    4: "fix-ci pull-request branch / debug set-up-ci document",
    5: "fix-ci / debug",
    6: "review-feedback",
    7: "/ document",
  }
"6ab223710cce": { 0: "review-feedback", 1: "/ review-feedback" }
"7568b73e582e": { 0: "review-feedback" }
"75ecbf05b9d2": { 3: "/ branch" }
"8acc0b4dd874": { 0: "set-up-ci / fix-ci debug", 2: "/ set-up-ci", 4: "pull-request commit" }
"8db6a2689396": { 0: "review-feedback / write-tests" }
"a26d5e483260":
  {
    0: "review-feedback / document",
    1: "/ review-feedback commit",
    2: "brainstorm",
    3: "/ brainstorm",
    4: "/ document",
    5: "pull-request branch / commit document",
    6: "/ review-feedback",
    7: "/ review-feedback",
  }
"b0b934a81375": { 0: "review-feedback", 1: "debug / fix-ci" }
"c735a4f53bde": { 1: "/ commit security-audit", 2: "write-tests / fix-ci" }
"e00e771a34c7": { 2: "/ commit pull-request" }
"facfc2655552": { 0: "debug / fix-ci", 1: "/ commit" }
"faef4e1fcfd1": { 5: "/ design-ui", 6: "commit" }
"152a460a1be2": { 6: "/ brainstorm", 9: "/ commit" }
"1d329ece8d5f":
  {
    2: "brainstorm",
    3: "/ brainstorm",
    4: "/ plan",
    5: "/ execute-plan",
    6: "pull-request commit / release",
    9: "resolve-conflicts",
    10: "/ clean-branches",
  }
"562740e0f0e5": { 0: "/ review", 1: "/ debug", 5: "commit" }
"8dd2d994a002": { 1: "/ debug", 7: "/ brainstorm", 12: "/ plan", 19: "/ execute-plan" }
"a22808939a6f": { 0: "/ commit", 1: "/ pull-request" }
"a88ed9cd1e07": { 2: "write-tests", 3: "/ commit", 8: "/ commit", 9: "/ commit" }
"ca3deba50c15": { 4: "commit / release" }
"d0ae2f51d84c": { 0: "/ review", 2: "/ review-feedback" }
"e89712d9f291": { 10: "/ plan" }
"f8f822da3da8": { 4: "review", 5: "/ review-feedback", 6: "/ pull-request" }
"0097e5eeb50c": { 0: "release" }
"0162544044d5": { 1: "commit" }
"018a46299a51": { 0: "commit" }
"0479dbe36e0b": { 0: "commit" }
"0541eb406736": { 0: "commit" }
"059887469e8c": { 0: "commit / document" }
"05a764878f20": { 0: "debug" }
"082c8eebea3b": { 0: "commit" }
"089663d09950": { 0: "commit" }
"0e00dee52170": { 0: "commit" }
"0f39686a6e6c": { 1: "commit" }
"130814b68d62": { 1: "commit" }
"1711312d4749": { 3: "commit" }
"185d3374c7c0": { 0: "commit" }
"1e8073ecf1ce": { 1: "commit" }
"208078b3323d": { 0: "commit" }
"2095a931f1c1": { 0: "commit" }
"224754839ac0": { 0: "commit" }
"2619ddfb4917": { 0: "commit" }
"2d0ad2fdef8f": { 0: "commit" }
"2e45c3add1d7": { 0: "commit" }
"3b6ff36a1277": { 0: "commit" }
"4373ab58fb81": { 0: "commit" }
"45ca3ac0d1cb": { 0: "/ commit" }
"4878a57b51b7": { 0: "debug" }
"59862ba11861": { 0: "/ debug", 1: "/ debug", 2: "commit" }
"5ec1c448194e": { 0: "debug", 1: "commit" }
"61b99b99eff4": { 1: "commit" }
"6451bac4ae4f": { 1: "/ design-ui", 3: "commit / document" }
"675508872bf1": { 0: "review", 2: "commit", 3: "debug" }
"67f99453519b": { 0: "debug" }
"6823e40a4c7d": { 0: "commit", 1: "/ document" }
"6d5361fb4e58": { 0: "commit", 2: "/ design-ui" }
"72d1854be89b": { 0: "commit", 1: "brainstorm plan" }
"7318a9f2ffa6": { 1: "commit" }
"76533828a7c3": { 0: "commit" }
"7a0d8428d922": { 0: "release" }
"7c47e03f0f9f": { 0: "commit" }
"7f59405218b8": { 0: "commit / document" }
"82c256135c99": { 0: "commit" }
"861c81447708": { 1: "commit" }
"8cdb3b915249": { 0: "/ design-ui", 2: "/ debug", 4: "commit" }
"8d650baba7b6": { 0: "commit", 2: "/ commit" }
"90fae6177be2": { 0: "commit" }
"91256a46d36a": { 0: "/ design-ui", 1: "debug", 2: "debug", 4: "commit" }
"921f2556708c": { 0: "/ debug", 1: "/ debug", 2: "commit" }
"9265771b173c": { 1: "commit", 2: "/ write-skill" }
"933907c2c9c8": { 0: "commit / document" }
"94d2e36db7b6": { 0: "commit" }
"96907c4c9e4b": { 0: "commit" }
"b61d6dad69b2": { 0: "commit" }
"becca6059e15": { 0: "commit" }
"c80578a305f2": { 0: "commit" }
"ca9bfdeecf7e": { 0: "commit" }
"ce032fa8fd9e": { 0: "commit" }
"dfa343298516": { 0: "commit" }
"f06ee160e25c": { 0: "commit" }
"157bf3b6693b":
  {
    0: "review",
    2: "/ document",
    3: "/ agent-instructions",
    5: "agent-instructions",
    7: "/ agent-instructions",
    8: "/ release",
  }
"2891506ae3c5":
  {
    0: "/ brainstorm write-skill",
    1: "/ document",
    3: "/ release",
    9: "agent-instructions / document",
    12: "/ commit pull-request",
  }
"43567d2d7eac": { 8: "/ debug", 10: "/ debug" }
"5031056950f0": { 1: "/ review", 8: "/ agent-instructions", 9: "review" }
"c7f25a4b598a": { 2: "/ release", 7: "/ release set-up-ci write-skill", 8: "commit" }
"d61760f7d921": { 8: "/ plan", 9: "/ execute-plan", 10: "/ pull-request", 13: "/ release", 20: "/ debug" }
"fc0cf4a60fb9": { 0: "review", 1: "/ commit" }
"01762283f82a": { 0: "document", 3: "/ document", 5: "/ document" }
"0193388ea8dc": { 0: "review security-audit", 1: "/ review-feedback", 3: "/ set-up-ci" }
"08d4ed8808ee": { 2: "commit", 3: "/ commit" }
"0a5feff49485": { 1: "/ security-audit", 2: "/ security-audit", 9: "/ write-tests" }
"0ab30c78551f": { 6: "plan", 11: "plan" }
"0ec0699b72e3": { 0: "brainstorm / plan", 2: "/ brainstorm", 4: "/ document" }
"15bfe4387afa": { 4: "/ set-up-ci", 6: "debug" }
"19e8a73660cc": { 0: "/ resolve-conflicts", 1: "/ document", 2: "pull-request commit review", 3: "/ review-feedback" }
"1b02a24a3933":
  { 2: "pull-request review / commit", 3: "/ review-feedback", 7: "/ security-audit", 8: "/ security-audit" }
"31b58515fa01":
  {
    0: "plan / execute-plan",
    5: "/ agent-instructions",
    6: "/ pull-request document",
    7: "release / document",
    8: "fix-ci / debug",
  }
"32d6e875b112": { 5: "resolve-conflicts", 7: "set-up-ci / fix-ci debug", 8: "review / resolve-conflicts" }
"3300b831e150": { 2: "/ document", 4: "/ document", 5: "/ document", 6: "pull-request review / commit" }
"3927a2b5d9fb": { 4: "/ plan", 5: "/ review", 9: "/ brainstorm", 10: "commit document / pull-request" }
"3f195d0ca8f7": { 10: "/ debug" }
"43fbec070047": { 1: "/ write-skill" }
"48f4c94bfb1e": { 1: "/ security-audit" }
"4bd4f1c61b39": { 0: "/ plan", 1: "document / plan", 3: "review", 5: "review", 10: "/ write-skill debug", 12: "plan" }
"4c49d359353f": { 0: "document / brainstorm plan", 1: "/ pull-request document", 4: "/ performance design-ui" }
"513112500f8a": { 2: "review", 3: "/ document" }
"518a04b9ba57": { 1: "/ plan", 2: "plan", 4: "/ execute-plan" }
"53671b5bc465": { 0: "/ document agent-instructions" }
"5fa808d38af4": { 0: "/ plan security-audit" }
"60cbe836f3eb": { 0: "/ write-skill", 1: "write-skill / document", 2: "branch / commit pull-request" }
"60d83f558a58": { 0: "security-audit / document write-tests", 3: "/ security-audit", 6: "debug" }
"e3b848a5e7ca": { 0: "refactor", 1: "/ debug", 2: "/ design-ui", 3: "/ design-ui brainstorm", 4: "commit" }
"122e33ac6429":
  {
    0: "pull-request commit",
    2: "release / document",
    3: "set-up-ci",
    5: "/ document agent-instructions",
    11: "agent-instructions / document",
    12: "/ release",
    16: "/ document agent-instructions",
  }
"276ce3e4e08b": { 0: "execute-plan", 5: "plan / brainstorm" }
"468fd88204ed": { 1: "branch release / review" }
"534fde33729b": { 0: "execute-plan", 1: "pull-request / commit" }
"987b0bdd4689": { 0: "execute-plan" }
"0034ab7a66a3": { 1: "/ commit" }
"00634fc8c289": { 4: "pull-request", 9: "/ clean-branches" }
"032b14b3394e": { 2: "commit" }
"044c39e039a1": { 2: "commit" }
"057897d25736": { 8: "review", 10: "/ commit", 11: "review", 12: "/ document", 14: "pull-request" }
"065d3c955ba9": { 1: "review", 3: "commit", 4: "/ document", 5: "commit" }
"0ab3ee5a5a7d": { 4: "/ brainstorm write-skill", 6: "/ brainstorm", 14: "commit" }
"0c414d29d45e": { 2: "/ debug plan", 6: "commit" }
"0d1b7ae17356":
  {
    2: "brainstorm / debug",
    7: "review",
    8: "commit",
    9: "/ review",
    12: "/ commit",
    13: "/ design-ui",
    14: "/ design-ui",
    15: "/ design-ui",
    16: "/ commit",
    18: "/ refactor",
    19: "/ review release",
  }
"0f471fab8f21": { 2: "/ debug plan", 3: "commit" }
"0fd10f278aae": { 1: "clean-branches" }
"13706752e49a": { 2: "/ brainstorm", 8: "/ commit" }
"13d76686a5b1": { 5: "/ debug", 10: "commit", 11: "/ document", 12: "/ commit", 15: "/ commit", 19: "/ commit" }
"1e05c58203e1": { 1: "brainstorm", 8: "/ plan", 15: "/ plan document", 21: "/ document", 22: "commit" }
"0923d716ee1f": { 0: "/ debug" }
"209d336b05e5": { 0: "/ design-ui", 1: "/ design-ui" }
"25632da815a8": { 0: "/ debug" }
"464b46e93f2e": { 0: "design-ui / brainstorm", 1: "/ design-ui" }
"4b6c1f273b06": { 0: "security-audit", 2: "/ security-audit", 4: "pull-request / commit" }
"6b39ae304d82":
  {
    0: "/ design-ui",
    1: "/ design-ui",
    2: "/ document",
    4: "release",
    5: "/ debug release",
    8: "fix-build / debug",
    9: "debug fix-build",
    10: "/ document",
    13: "/ design-ui",
    14: "/ design-ui",
  }
"7316320f329f":
  {
    1: "debug",
    5: "debug / fix-build",
    7: "debug",
    8: "debug",
    9: "commit branch",
    10: "/ debug",
    13: "/ debug",
    16: "/ debug",
    17: "/ design-ui",
    19: "/ debug",
    20: "/ design-ui",
  }
"7cc786179c0b": { 1: "security-audit / review", 2: "brainstorm" }
"8401a80b7cae":
  {
    0: "resolve-conflicts",
    1: "fix-build / debug",
    2: "fix-build / debug",
    3: "debug",
    4: "debug",
    5: "/ debug",
    6: "/ debug",
    7: "/ debug",
    8: "debug",
    9: "/ debug",
  }
"8856eb7cd477":
  {
    0: "write-tests / plan",
    1: "plan",
    2: "/ execute-plan write-tests",
    3: "set-up-ci",
    4: "/ set-up-ci",
    5: "pull-request / commit",
  }
"92105ffadfa8": { 0: "/ plan" }
"9a61a2cad720":
  {
    0: "/ write-tests",
    1: "/ write-tests",
    2: "commit branch",
    3: "write-tests",
    4: "/ commit",
    5: "debug",
    6: "write-tests",
    7: "debug",
  }
"9dba90dc3b26":
  {
    0: "/ debug",
    1: "/ debug",
    3: "/ debug",
    5: "/ debug",
    6: "/ debug",
    7: "/ debug",
    8: "/ debug",
    9: "debug",
    10: "debug",
    11: "/ debug",
    13: "/ refactor",
  }
"a56240542475":
  {
    0: "debug / design-ui",
    1: "debug",
    2: "/ debug",
    3: "debug",
    4: "/ design-ui",
    6: "commit",
    7: "/ design-ui",
    8: "debug",
    9: "refactor debug",
    10: "debug",
  }
"dfcac68e82b9":
  { 0: "commit", 1: "set-up-ci", 2: "/ set-up-ci", 4: "/ set-up-ci", 5: "/ commit", 6: "debug / design-ui" }
"e4f6fcb29dd2":
  {
    0: "set-up-ci",
    1: "fix-build / debug",
    2: "/ set-up-ci",
    3: "/ set-up-ci fix-ci",
    4: "fix-build / debug",
    5: "/ set-up-ci",
    6: "/ fix-build debug",
    7: "/ set-up-ci",
    8: "fix-build / debug",
    9: "debug",
    10: "debug",
    11: "debug",
    12: "fix-build / debug",
    13: "/ debug",
    15: "fix-ci / debug fix-build set-up-ci",
    16: "fix-build / debug",
    17: "/ fix-build debug",
    18: "fix-build / debug",
  }
"f0883904ca75": { 0: "commit", 1: "debug", 4: "debug", 6: "brainstorm / plan design-ui" }
"f9a91929e293":
  {
    0: "debug / release fix-build",
    1: "refactor",
    2: "pull-request / commit",
    3: "resolve-conflicts",
    5: "security-audit / review",
  }
"fc64774408ae": { 2: "debug", 3: "/ debug design-ui" }
"03799afb3a11": { 0: "/ design-ui", 1: "/ design-ui document", 4: "/ debug", 9: "/ document" }
"07ab05f2322c": { 0: "/ brainstorm design-ui", 1: "/ design-ui" }
"12ee77dd307d":
  {
    7: "/ plan execute-plan",
    8: "/ execute-plan",
    10: "debug / fix-ci",
    11: "/ debug fix-ci",
    12: "/ debug fix-ci set-up-ci",
    17: "debug",
    18: "debug / fix-build",
  }
"2afde5f017b3": { 0: "write-skill", 1: "/ write-skill" }
"3385af54fbc4": { 0: "document" }
"467db8d3923c": { 1: "/ design-ui" }
"47d43f6bb8bc": { 0: "design-ui / brainstorm", 1: "/ design-ui", 2: "/ design-ui debug" }
"68943807ee1c": { 1: "agent-instructions" }
"76234f8bd5ca": { 0: "debug", 2: "/ debug", 3: "/ brainstorm plan", 4: "/ brainstorm" }
"7fd32ef684d0": { 4: "/ debug fix-build", 11: "fix-build / debug", 13: "/ debug" }
"90c96d65b5f0": { 0: "fix-build / debug", 1: "debug", 2: "/ design-ui", 3: "/ design-ui" }
"a275e10808e7": { 3: "/ debug", 6: "debug" }
"b230aaacb3f0": { 0: "/ design-ui brainstorm" }
"c26b504dd3a9": { 1: "fix-build / debug" }
"cadf949d68e4": { 1: "/ design-ui brainstorm" }
"d928bbdeddfd": { 0: "/ design-ui", 1: "/ design-ui", 2: "fix-build / debug", 4: "/ brainstorm", 5: "set-up-ci" }
"e9632c85f8fd": { 0: "/ brainstorm design-ui", 2: "debug", 3: "debug", 4: "/ design-ui" }
"f3ca5c81035c": { 2: "/ design-ui", 3: "/ design-ui" }
"f440387bfb65": { 0: "fix-build / fix-ci debug" }
"fa61be44e9d2": { 0: "debug", 1: "debug" }
"054b78e3480f": { 0: "/ brainstorm", 2: "/ brainstorm" }
"0bf2aa5fcabd": { 1: "write-tests", 2: "/ write-tests", 3: "commit" }
"1eb35e2c329f": { 2: "commit / release" }
"214e5057e3b2": { 3: "/ review-feedback plan", 5: "pull-request commit" }
"2e00050919a7": { 1: "/ execute-plan", 4: "/ debug", 7: "/ debug", 9: "/ debug", 11: "debug" }
"336563c740dd": { 2: "pull-request / commit" }
"34e8bffdff12": { 0: "/ plan" }
"3cd9cbed9b7c": { 0: "resolve-conflicts", 2: "/ release resolve-conflicts", 4: "fix-ci / debug fix-build" }
"62778db868f0":
  {
    0: "/ write-tests",
    1: "/ document",
    2: "/ resolve-conflicts release document commit",
    3: "fix-ci / debug fix-build",
  }
"899d082ccab0": { 1: "pull-request commit" }
"95acf408da10": { 4: "/ write-tests", 5: "commit" }
"96e5bd222632": { 0: "/ pull-request", 2: "/ write-tests", 3: "/ write-tests" }
"9cd703e78490": { 0: "/ execute-plan commit" }
"af3e85816b11": { 3: "commit / release document" }
"aff04b6a6ef5": { 1: "/ execute-plan", 2: "/ execute-plan", 3: "/ debug design-ui" }
"bf3f2d6859fd": { 1: "/ debug", 3: "/ design-ui debug", 4: "/ debug", 8: "/ commit" }
"c06abd49e4ec": { 2: "commit", 3: "resolve-conflicts / release commit", 4: "/ document" }
"f38b9bad4efe": { 2: "/ execute-plan" }
"16c825927c74": { 1: "debug / write-skill" }
"1f8139d27825": { 0: "/ debug", 1: "/ debug", 4: "debug", 5: "/ debug" }
"350138f8c087": { 0: "debug / write-tests" }
"3d9d6634c08f": { 0: "/ debug" }
"4cdb3dd9e219": { 0: "/ review-feedback" }
"501b9a4dc27f":
  { 0: "write-skill / brainstorm", 1: "/ write-skill", 2: "/ write-skill", 3: "/ write-skill", 4: "/ write-skill" }
"801dcafae252": { 0: "/ write-skill", 1: "/ write-skill", 2: "/ write-skill" }
"85f748c57d47": { 0: "/ debug" }
"a0dd95cab427": { 0: "review-feedback / debug" }
"b03644862d4f": { 0: "/ brainstorm" }
"cdb01abacc80": { 0: "/ brainstorm", 2: "write-skill", 3: "debug", 4: "debug", 5: "/ debug", 6: "debug / write-skill" }
"edc8832c85ba": { 0: "/ write-skill" }
"0116d0a667f4": { 1: "write-tests", 2: "/ write-tests", 3: "write-tests" }
"0188f08896cd":
  {
    1: "/ brainstorm",
    5: "/ brainstorm plan document",
    15: "/ plan document",
    16: "/ plan execute-plan",
    18: "pull-request commit",
  }
"01a32c5e809e": { 0: "/ review", 1: "write-tests / refactor review", 2: "/ write-tests" }
"02210dc3a0cf":
  {
    0: "/ debug performance",
    1: "/ write-tests agent-instructions",
    2: "/ performance",
    3: "pull-request commit",
    4: "branch",
    5: "review-feedback",
  }
"026ceafabae0":
  {
    8: "/ write-tests",
    9: "/ write-tests",
    10: "/ debug",
    13: "commit",
    15: "/ brainstorm",
    16: "debug",
    21: "commit",
    23: "/ debug",
  }
"0545a873e437": { 4: "fix-ci / debug", 5: "review-feedback", 6: "refactor" }
"06f5329db18b": { 0: "review-feedback" }
"07323f821051": { 1: "resolve-conflicts" }
"07664a5e284e": { 0: "review-feedback" }
"07ea9d369535": { 0: "/ pull-request", 4: "/ pull-request" }
"0d936e36ab06":
  { 0: "review / refactor", 1: "/ write-tests", 5: "/ refactor", 6: "commit", 7: "review-feedback / debug" }
"1070061f1ab8": { 0: "commit", 2: "pull-request / commit", 5: "resolve-conflicts" }
"10d0c728d2b8": { 1: "fix-build" }
"10d322cd0c47": { 3: "/ pull-request" }
"1158f65f9160": { 0: "document" }
"11e3bed7909f": { 0: "/ refactor review-feedback", 2: "/ refactor" }
"148f689816fe":
  {
    3: "/ write-tests",
    4: "/ review-feedback write-tests refactor",
    5: "/ write-tests",
    7: "/ write-tests",
    8: "/ refactor",
    9: "/ refactor",
  }
"14edb30aee73": { 0: "pull-request commit", 1: "/ review-feedback", 3: "fix-build / fix-ci debug" }
"16e53ef4fd25": { 0: "debug", 1: "/ debug", 2: "write-tests", 3: "refactor" }
"1926cf1e8590": { 0: "commit", 1: "document", 2: "/ brainstorm" }
"1941323e69bc": { 0: "review", 1: "/ refactor", 5: "/ refactor" }
"194424abbfb9":
  {
    0: "brainstorm / plan design-ui",
    1: "/ brainstorm plan",
    4: "debug",
    5: "/ debug",
    7: "/ brainstorm",
    11: "/ refactor",
  }
"05c88ccb0eb6": { 1: "/ refactor", 4: "review-feedback", 5: "commit" }
"071d6a9dea49":
  {
    0: "execute-plan / refactor review",
    2: "refactor",
    3: "/ refactor write-tests",
    5: "/ execute-plan",
    6: "refactor / review",
    7: "review write-tests",
    8: "write-tests",
    10: "commit",
  }
"0847e5fa434e": { 0: "/ document" }
"0f1c1a7488e0":
  {
    0: "/ brainstorm",
    1: "/ brainstorm",
    3: "commit",
    4: "/ debug",
    8: "/ debug",
    11: "/ branch resolve-conflicts worktree",
  }
"17608f10e4e8":
  {
    0: "resolve-conflicts",
    2: "review-feedback",
    3: "resolve-conflicts",
    4: "review-feedback / security-audit debug",
    5: "security-audit / review",
    6: "/ security-audit brainstorm",
  }
"1be31d78b99c": { 0: "/ review-feedback", 1: "review-feedback / branch commit pull-request review refactor" }
"1fb8d91bec2f":
  {
    0: "write-tests",
    1: "commit",
    2: "write-tests",
    3: "/ write-tests",
    5: "commit",
    6: "write-tests",
    7: "write-tests",
    8: "/ write-tests",
    9: "commit",
    10: "write-tests",
    11: "commit",
  }
"284715d5620a":
  {
    4: "/ performance brainstorm",
    5: "/ performance",
    6: "/ debug",
    10: "commit",
    13: "review-feedback / debug write-tests",
    14: "/ pull-request",
  }
"29b29d7c3abc":
  {
    0: "/ debug",
    2: "write-tests",
    3: "/ security-audit write-tests",
    5: "/ commit pull-request",
    7: "review-feedback / security-audit write-tests",
    8: "review-feedback / debug write-tests",
    9: "review-feedback / security-audit debug",
    10: "review-feedback / debug write-tests",
  }
"2ff13775dc64":
  {
    0: "set-up-ci / brainstorm",
    1: "/ set-up-ci write-tests",
    2: "/ fix-build pull-request",
    3: "review-feedback / performance",
    4: "commit",
    6: "/ refactor",
    7: "document",
    8: "review-feedback / set-up-ci",
    9: "/ set-up-ci",
    12: "fix-ci / debug set-up-ci",
    15: "debug / performance",
  }
"42ab5ac38cab": { 1: "/ document release" }
"47dd3c1791b2": { 0: "debug / fix-build" }
"4a627432815f":
  {
    5: "/ debug",
    6: "/ review-feedback debug review",
    7: "/ debug",
    8: "/ debug",
    14: "branch commit / worktree",
    17: "/ commit",
    20: "/ brainstorm",
  }
"4f6b8aa8ce27": { 0: "fix-build", 1: "review-feedback", 3: "review-feedback", 4: "/ debug", 5: "/ debug", 6: "commit" }
"5ab6efc7dbe1":
  {
    2: "refactor",
    3: "/ refactor",
    4: "/ refactor",
    5: "/ refactor",
    6: "/ debug",
    8: "/ release set-up-ci",
    13: "/ document",
    14: "/ review document",
    18: "/ refactor",
  }
"08fb92f0c531": { 0: "/ write-tests", 1: "pull-request commit" }
"114d9903bb60": { 0: "/ write-tests", 1: "/ write-tests", 2: "pull-request commit" }
"1878f3d9b40d": { 0: "/ write-tests", 1: "execute-plan / write-tests", 3: "pull-request resolve-conflicts / commit" }
"3b8f17ad1430":
  { 0: "/ write-tests", 2: "/ brainstorm", 7: "resolve-conflicts", 9: "/ brainstorm", 10: "pull-request commit" }
"483f8e0c7c7e": { 0: "/ write-tests", 1: "/ agent-instructions", 2: "pull-request commit" }
"4a755a15a5e1":
  {
    0: "/ write-tests",
    1: "execute-plan / write-tests",
    3: "pull-request commit",
    4: "pull-request commit",
    5: "/ review-feedback",
  }
"4ba32b9283d5": { 0: "/ review-feedback", 1: "commit", 2: "fix-ci / debug fix-build" }
"55479ce909e1":
  {
    1: "/ refactor",
    3: "/ set-up-ci",
    4: "/ set-up-ci",
    5: "/ set-up-ci",
    7: "/ set-up-ci fix-ci debug",
    9: "/ set-up-ci",
    10: "/ set-up-ci",
    11: "pull-request commit",
    13: "/ commit",
    18: "review-feedback",
  }
"5e3f9c79ac96": { 0: "/ write-tests", 2: "pull-request commit" }
"61e4062d141a": { 0: "/ review-feedback", 1: "fix-ci / write-tests debug" }
"66204220b477": { 0: "/ write-tests", 2: "pull-request commit", 4: "/ review-feedback" }
"66ce7b0c8b01":
  {
    0: "/ write-tests",
    1: "/ review",
    3: "/ review",
    4: "/ review",
    5: "write-tests / review",
    6: "/ write-tests",
    7: "write-skill / agent-instructions",
    8: "/ write-skill",
    9: "write-skill",
    10: "/ write-skill",
    11: "pull-request commit resolve-conflicts",
    13: "review-feedback / write-tests commit",
  }
"69dd4c3950a0": { 0: "/ write-tests", 1: "pull-request commit" }
"6f5ad6a8ada6": { 0: "/ write-tests", 5: "pull-request commit" }
"81719e7a98c3": { 0: "/ write-tests", 1: "pull-request commit" }
"820a22f04525": { 0: "/ write-tests", 2: "pull-request commit" }
"82b0adc80ee7": { 0: "/ write-tests", 1: "execute-plan / write-tests", 4: "pull-request commit" }
"942721379514": { 0: "/ review write-tests refactor", 3: "pull-request commit" }
"97b7a9ff87dd": { 0: "/ review write-tests refactor", 1: "pull-request commit" }
"c185b08b2e82":
  {
    0: "/ write-tests",
    1: "/ plan",
    2: "execute-plan / write-tests",
    3: "pull-request commit",
    4: "resolve-conflicts",
    5: "review-feedback / write-tests commit",
    6: "/ review-feedback",
  }
"c8a65c18319f": { 0: "/ write-tests", 1: "pull-request commit" }
"dc30ab447932":
  {
    0: "/ write-tests",
    2: "execute-plan / write-tests",
    3: "pull-request commit",
    6: "write-skill review-feedback / write-tests commit",
    8: "/ write-skill",
    9: "/ write-skill",
    10: "/ write-skill",
    11: "/ agent-instructions",
    12: "plan set-up-ci / brainstorm",
    13: "execute-plan / write-tests",
    15: "/ commit review-feedback",
    16: "/ debug write-skill",
  }
"dcae7127c747": { 0: "/ write-tests", 1: "pull-request commit resolve-conflicts" }
"e11c518d5d63": { 0: "/ write-tests", 2: "/ document", 5: "pull-request commit" }
"0f5d31bc4813": { 2: "/ plan", 3: "/ execute-plan" }
"54660c9ce80c": { 0: "debug", 1: "commit", 2: "/ commit" }
"59c10fe2dfb4": { 1: "/ set-up-ci", 2: "/ resolve-conflicts", 7: "/ resolve-conflicts", 11: "commit", 12: "/ commit" }
"80957a9a3a0c": { 4: "/ plan", 10: "/ document", 11: "/ document" }
"86d549c585af":
  {
    1: "commit",
    3: "/ plan",
    4: "pull-request commit branch / review",
    5: "pull-request commit branch / review",
    6: "pull-request commit branch / review",
    7: "/ debug",
  }
"a3be6f3e3ce0": { 1: "/ brainstorm plan", 5: "/ agent-instructions plan", 9: "/ write-tests" }
"bac1e7412572": { 0: "/ pull-request", 1: "pull-request / commit", 2: "review", 4: "/ worktree" }
"c94cc1c49ab4":
  {
    0: "/ write-tests",
    2: "/ write-tests",
    4: "/ write-tests",
    6: "/ refactor",
    7: "commit",
    8: "pull-request / review commit",
    10: "/ refactor write-tests",
    13: "/ clean-branches",
    17: "/ brainstorm plan",
  }
"d4cc4c9e7339": { 0: "review", 1: "/ agent-instructions", 4: "/ debug", 6: "/ resolve-conflicts", 9: "/ worktree" }
"d8bae6c1f73e": { 0: "/ review", 1: "/ review-feedback write-tests" }
"e36e3ebcbb15": { 2: "/ refactor", 6: "commit", 9: "/ write-skill", 11: "/ write-skill", 12: "commit" }
"e9ceeafb4c6b": { 2: "/ plan", 6: "commit branch", 11: "/ pull-request" }
"104bbf7acd5a": { 1: "/ brainstorm review", 2: "/ brainstorm plan" }
"1247f2449474": { 0: "pull-request / commit", 5: "review" }
"1c7637bf8c00": { 1: "brainstorm", 12: "plan / write-tests", 13: "commit / plan" }
"1ec72effee14": { 0: "pull-request / commit", 1: "pull-request / commit" }
"25721def468a": { 0: "commit / branch", 1: "pull-request / commit", 3: "/ execute-plan review-feedback" }
"2d10d3726cf3": { 0: "execute-plan" }
"2ea16b639049": { 0: "plan" }
"4224c493ca63": { 0: "review", 1: "/ review-feedback execute-plan", 2: "commit" }
"48080a8ecd54": { 1: "/ review-feedback execute-plan" }
"497888fbb7ef": { 1: "pull-request / commit" }
"4a84f8b16586": { 0: "commit" }
"4bf0ffd8c703": { 0: "review / commit", 1: "review / commit" }
"4d0be3d8f09c": { 0: "review", 1: "/ review-feedback execute-plan", 2: "commit / pull-request" }
"56abab6f4742": { 0: "/ debug", 1: "/ design-ui", 2: "debug", 5: "commit" }
"5e8825c0aabe": { 0: "fix-ci / debug set-up-ci fix-build", 1: "/ commit" }
"619cff3ad47b": { 1: "commit" }
"62460f1439eb": { 0: "/ execute-plan", 5: "/ brainstorm write-tests" }
"6c80bbf78f6d":
  { 0: "/ plan review-feedback", 1: "/ execute-plan plan", 2: "/ plan brainstorm execute-plan", 4: "plan" }
"703c26ebf27b": { 0: "/ debug design-ui" }
"78cb674b76b2": { 0: "/ review", 1: "/ execute-plan", 2: "pull-request commit / branch" }
"7a44899118b3": { 0: "/ brainstorm design-ui", 5: "/ plan execute-plan", 6: "/ commit" }
"81eb45a89f20": { 0: "/ review", 1: "/ execute-plan", 2: "commit" }
"94c602871f3a": { 6: "debug" }
"99f5c5515c02": { 0: "fix-ci / debug fix-build set-up-ci", 2: "commit", 3: "/ commit" }
"9bce6d85c391": { 0: "brainstorm / design-ui plan", 1: "pull-request commit / branch", 2: "/ design-ui" }
"a6c709000ab0": { 2: "resolve-conflicts" }
"a90d46311f9e": { 0: "brainstorm plan", 17: "/ plan", 18: "/ plan review", 19: "plan" }
"b46b7f2e4830": { 0: "/ brainstorm", 9: "/ plan", 10: "execute-plan" }
"d42fbf29ac86": { 0: "design-ui brainstorm", 2: "/ execute-plan write-tests plan" }
"d54a7b78a3af": { 0: "fix-build / debug", 2: "/ fix-build debug", 3: "debug" }
"e30d7cc248ea": { 0: "commit branch" }
"e84369ed4401": { 1: "plan" }
"ea97ba88fedf": { 1: "/ execute-plan review-feedback" }
"f758659f2e70": { 0: "execute-plan" }
"0077edae7890": { 0: "/ refactor", 2: "commit" }
"017030871483": { 1: "debug / fix-build", 2: "/ debug", 3: "commit" }
"02c0055dbe12": { 7: "/ execute-plan" }
"03f8d7bfce45":
  {
    0: "brainstorm / plan",
    2: "brainstorm / plan",
    4: "/ brainstorm write-skill",
    5: "/ plan",
    7: "/ write-skill",
    8: "/ plan",
  }
"04b6fcacd61e": { 0: "/ debug" }
"05ca9e9441c4": { 1: "/ write-tests" }
"05e0309d4206": { 5: "debug / fix-build", 6: "debug / fix-build", 7: "debug / fix-build" }
"05fdc47bec12": { 3: "/ execute-plan", 7: "write-skill", 11: "/ pull-request commit" }
"08714523aff8": { 1: "/ design-ui" }
"08f0bfe92fe5": { 0: "design-ui brainstorm", 1: "/ design-ui", 2: "/ debug", 3: "/ debug" }
"0e57a68d7a68": { 1: "/ execute-plan", 7: "/ write-tests", 8: "/ plan" }
"10f8468ad916": { 0: "/ design-ui", 2: "/ design-ui", 4: "/ design-ui refactor brainstorm", 8: "/ debug" }
"125ff7dca996": { 5: "/ brainstorm", 6: "/ brainstorm" }
"25ff8cb7fc4a": { 3: "commit" }
"260058329641": { 1: "/ brainstorm security-audit", 4: "/ brainstorm plan", 5: "/ plan" }
"339d0d8e8865": { 4: "/ debug", 6: "/ fix-build", 9: "/ commit pull-request", 11: "/ commit pull-request" }
"3d02a2e53376": { 0: "worktree / execute-plan", 4: "pull-request / commit review-feedback" }
"3e892c27c753": { 0: "/ design-ui", 4: "/ commit" }
"49703e24dcef": { 2: "/ commit" }
"49ac1a541519": { 1: "/ plan", 2: "/ brainstorm", 5: "/ review" }
"03197b6a9ab3": { 1: "pull-request / commit", 2: "fix-ci / debug fix-build", 3: "/ debug" }
"0c59afd8d23c":
  {
    0: "/ brainstorm write-tests",
    3: "pull-request / commit",
    5: "/ agent-instructions",
    7: "/ agent-instructions",
    8: "commit",
  }
"0dfa1d45a663": { 0: "/ release" }
"11cc284615e5":
  {
    0: "/ debug",
    1: "/ release",
    5: "commit",
    6: "/ debug release",
    9: "commit",
    11: "/ release",
    12: "/ release",
    13: "commit",
  }
"18db43b7f8d8": { 0: "debug / write-tests", 1: "pull-request / commit" }
"1f0115ad318a": { 0: "/ execute-plan document" }
"23d0b516b8c5": { 0: "/ refactor execute-plan review-feedback", 1: "pull-request / commit" }
"23e0f7060eb2": { 0: "write-skill", 1: "/ write-skill", 2: "pull-request / commit" }
"241fa406f790": { 0: "/ plan resolve-conflicts", 1: "/ execute-plan", 6: "fix-ci / debug fix-build" }
"2643c15384d9": { 3: "/ release", 5: "pull-request / commit" }
"296e1fabb840":
  {
    0: "/ execute-plan write-tests",
    1: "/ brainstorm refactor",
    2: "/ brainstorm refactor",
    3: "/ refactor",
    4: "/ refactor",
    5: "pull-request / commit",
    6: "resolve-conflicts / commit",
    8: "/ commit",
  }
"2b82da5f03de": { 0: "write-skill / agent-instructions", 1: "pull-request / commit" }
"2caff42df1ff": { 2: "pull-request / commit" }
"31a71c8a32d5": { 0: "/ release" }
"31bb5426459e": { 0: "/ execute-plan", 2: "pull-request commit" }
"37b29edab843": { 0: "release / debug", 1: "/ document release", 2: "pull-request commit" }
"417212d61485": { 0: "write-tests / debug", 2: "/ write-tests", 3: "pull-request commit" }
"42b537a4ee5c": { 0: "/ execute-plan document" }
"4dd456716e31": { 0: "fix-ci / debug fix-build", 1: "commit" }
"566aa22c9e87": { 0: "review", 2: "pull-request / commit" }
"5c4ffacaad7c": { 0: "release", 1: "release", 7: "commit" }
"61a8b3e2b14b": { 0: "fix-ci / debug fix-build" }
"642a85026947": { 0: "brainstorm / document", 1: "plan" }
"64e764bfb7f9": { 0: "fix-ci / debug fix-build set-up-ci", 1: "pull-request / commit" }
"65816268eef9": { 1: "debug / fix-build release" }
"72acedb36280": { 0: "/ refactor" }
"7531539660cf": { 0: "fix-ci / debug fix-build", 1: "/ fix-build fix-ci", 2: "commit" }
"7c907136fcc5": { 0: "/ write-skill brainstorm", 1: "/ write-skill", 2: "/ document", 3: "/ document" }
"7d13434591bd": { 0: "fix-ci / debug fix-build", 1: "commit" }
"8af1ab076e25": { 0: "/ execute-plan document" }
"9159aae1094c": { 0: "/ document", 1: "/ release", 3: "agent-instructions / document", 4: "pull-request / commit" }
"920c046f54b1": { 1: "resolve-conflicts" }
"934d196d74aa": { 1: "commit" }
"96171837ecf5": { 0: "/ debug write-tests", 1: "pull-request / commit" }
"9c7d6016498d": { 0: "/ execute-plan document" }
"a4ad04c10cd8": { 0: "security-audit", 2: "pull-request / commit" }
"ab77bcc93c59": { 0: "/ refactor", 1: "commit" }
"b0b10d91b563": { 1: "pull-request / commit" }
"b284ded09755": { 1: "pull-request commit branch" }
"b2dc24166630": { 0: "/ execute-plan document" }
"b5922aab7f42": { 0: "design-ui", 1: "/ design-ui" }
"b75050d5784a": { 0: "/ write-skill" }
"bc7da7151f96":
  {
    0: "/ document",
    1: "/ document",
    2: "pull-request / commit",
    3: "resolve-conflicts commit",
    4: "fix-ci / debug fix-build",
  }
"c6a9f6090b4e": { 0: "/ debug release", 1: "/ release debug set-up-ci" }
"c793f27231b4": { 0: "debug / release", 1: "/ release", 2: "/ release", 3: "debug / write-tests", 4: "debug" }
"c85e2cc857bf": { 0: "/ refactor review-feedback" }
"c8a57b79e2cb": { 0: "/ debug release", 1: "/ release" }
"cea9605fc6a5": { 0: "/ refactor review-feedback" }
"cfebc7cf06f9": { 0: "fix-ci / debug fix-build", 1: "/ set-up-ci", 3: "commit" }
"01a97f3ad7df": { 0: "/ refactor review agent-instructions commit" }
"40bf1a6e349c": { 0: "/ brainstorm" }
"58b75d084a6a": { 0: "debug", 3: "commit / refactor review agent-instructions" }
"6d5382a9ce40": { 0: "/ plan execute-plan" }
"6e855ef53e31":
  {
    0: "plan / brainstorm",
    1: "plan branch / worktree",
    2: "/ refactor review agent-instructions commit",
    3: "/ commit",
  }
"705931b225d8": { 0: "/ document", 2: "commit" }
"7e0d5649f2b8": { 0: "/ brainstorm", 1: "commit" }
"a0b574e6153b": { 0: "debug / brainstorm" }
"a75c33b510f3": { 1: "/ debug", 2: "commit debug / write-tests", 4: "/ commit review", 6: "/ brainstorm" }
"b22b71410232": { 0: "/ review", 1: "/ review" }
"bd2dac2ad0e9": { 0: "plan / brainstorm" }
"c9cf40e74ab4": { 0: "/ debug brainstorm", 1: "/ refactor review agent-instructions commit" }
"cecd6c6b9d95": { 0: "debug / brainstorm", 1: "debug", 2: "plan", 3: "write-tests" }
"e561c92bdfa3": { 2: "/ brainstorm plan", 4: "debug", 6: "debug" }
"e6dab94175be": { 0: "/ brainstorm", 1: "/ debug" }
"065746e52f23": { 1: "/ brainstorm" }
"0b7628f799ac":
  {
    0: "plan / debug",
    1: "debug / brainstorm",
    2: "/ debug",
    4: "debug",
    7: "debug",
    8: "/ debug",
    9: "/ brainstorm",
    11: "commit",
    14: "debug",
    17: "/ debug",
    20: "/ brainstorm",
  }
"16da5d957c71": { 0: "refactor / review agent-instructions commit" }
"20347336d3fe": { 1: "/ brainstorm plan" }
"247f2bb89b6d": { 0: "/ plan" }
"32af5a10a4a9": { 0: "/ debug brainstorm", 1: "/ execute-plan" }
"43c17a9efe80":
  {
    0: "debug",
    3: "debug",
    4: "/ debug",
    7: "/ debug",
    8: "/ debug",
    9: "/ debug",
    10: "/ debug",
    11: "/ debug",
    12: "/ debug",
  }
"4f773ede2a7f": { 4: "/ debug plan performance" }
"51ef668d9514": { 0: "debug / brainstorm" }
"53443c123cde": { 3: "/ document", 4: "commit" }
"6350ceebc9d9": { 0: "/ brainstorm" }
"8e2a193b66b4": { 0: "debug / review" }
"947d10b90271": { 0: "brainstorm", 1: "/ brainstorm" }
"96e5edc33c38": { 0: "refactor / review agent-instructions commit" }
"addfcc5f3a87": { 3: "/ review-feedback", 5: "debug", 6: "/ debug", 8: "/ debug" }
"b7708fdbee7a": { 3: "agent-instructions" }
"cb77f6d162e5": { 0: "execute-plan", 1: "/ plan", 5: "/ commit", 6: "commit" }
"d20cf7648170": { 0: "/ execute-plan" }
"d3769c9a991d": { 1: "commit" }
"d92e89079f00": { 0: "debug" }
"e40e4f6abc1f": { 8: "debug" }
"f04e42d977f9": { 0: "debug / write-tests", 1: "/ review" }
"9173ed99b62c":
  {
    1: "branch / agent-instructions",
    2: "/ agent-instructions document",
    3: "/ document brainstorm",
    8: "/ brainstorm",
    12: "/ brainstorm",
    16: "brainstorm",
    18: "/ brainstorm",
    20: "/ agent-instructions",
  }
"9eee4e245cc6": { 0: "/ agent-instructions" }
"cddcc475caa4": { 3: "/ write-tests", 4: "/ write-tests", 12: "/ agent-instructions" }
"4dd7169662c5":
  {
    0: "release / set-up-ci",
    6: "/ debug",
    9: "/ commit pull-request",
    10: "/ review-feedback",
    12: "release",
    14: "pull-request commit branch",
  }
"a85fc640ab8f": { 0: "/ agent-instructions review" }
"d909a165e9c3":
  {
    0: "fix-ci / debug fix-build",
    1: "agent-instructions / security-audit",
    3: "pull-request / commit review-feedback",
  }
"0a8262595903": { 0: "/ document", 2: "pull-request commit", 3: "pull-request commit" }
"0ae28044f66b":
  {
    0: "review clean-branches",
    1: "/ review-feedback",
    2: "/ write-tests refactor",
    3: "branch / write-tests worktree refactor",
    4: "commit",
    5: "debug / write-tests",
    6: "/ design-ui",
    7: "design-ui / brainstorm",
    9: "pull-request commit",
  }
"1e56b91c47de": { 4: "pull-request commit branch" }
"265b23913978": { 3: "pull-request / commit" }
"2853fd89cbe8": { 0: "pull-request / document commit" }
"285defd4ffae": { 1: "/ pull-request branch commit" }
"2b2d26dcf704":
  {
    0: "refactor / brainstorm",
    4: "/ plan",
    6: "/ execute-plan",
    7: "pull-request review / execute-plan commit",
    8: "/ review-feedback write-tests",
    9: "review-feedback fix-ci / debug",
  }
"3211b79aa58e": { 0: "/ pull-request branch", 3: "pull-request commit" }
"33f117bd587a": { 0: "/ debug" }
"3448116e0c0f":
  {
    0: "debug / write-tests",
    1: "pull-request / commit",
    2: "clean-branches / pull-request",
    3: "/ debug",
    7: "/ write-tests",
    8: "/ pull-request set-up-ci",
  }
"39f4e60f08ee":
  { 0: "write-tests brainstorm", 5: "/ plan", 6: "/ plan", 7: "/ execute-plan", 12: "pull-request / commit" }
"3c9febd8e555":
  {
    0: "review-feedback",
    1: "review-feedback",
    2: "/ review-feedback write-tests",
    3: "/ review",
    4: "debug",
    5: "/ pull-request commit",
    7: "pull-request / commit branch",
    11: "/ debug",
    12: "clean-branches",
  }
"50bb9008461f": { 0: "/ debug write-tests" }
"57569ce9ce44":
  {
    0: "/ debug",
    1: "pull-request branch / commit write-tests",
    2: "/ review-feedback",
    3: "/ write-tests",
    7: "pull-request",
    8: "/ brainstorm refactor",
    9: "write-tests",
  }
"5beba87b3547":
  {
    3: "pull-request branch / commit",
    6: "/ review-feedback",
    7: "/ review-feedback",
    8: "/ pull-request",
    9: "clean-branches / debug",
    12: "clean-branches",
    13: "/ pull-request branch",
    14: "clean-branches",
    17: "/ write-tests",
    18: "write-tests",
    19: "/ pull-request write-tests",
    20: "review-feedback",
    21: "/ write-tests",
    22: "review-feedback",
  }
"5cb1f5c53f84":
  { 0: "/ refactor brainstorm", 3: "/ refactor", 4: "pull-request commit branch", 5: "/ branch resolve-conflicts" }
"680e41c67c9c":
  {
    1: "commit",
    3: "review-feedback / commit",
    5: "/ debug",
    7: "/ pull-request",
    9: "/ document brainstorm",
    11: "commit / pull-request",
    16: "/ document",
    19: "/ document",
    20: "/ review-feedback",
    21: "clean-branches",
    22: "/ debug",
    23: "/ debug brainstorm",
  }
"6b460b6fc04e": { 0: "pull-request / commit branch", 1: "/ pull-request" }
"6dd3ad2b3b81": { 10: "resolve-conflicts", 11: "fix-ci / debug fix-build" }
"6fec075a2526":
  {
    1: "/ debug",
    2: "review",
    3: "resolve-conflicts",
    4: "/ review-feedback write-tests",
    5: "resolve-conflicts",
    6: "fix-ci / debug fix-build",
  }
"04167fddb7c7": { 0: "debug" }
"069ac4302bf0": { 0: "/ pull-request plan execute-plan" }
"06db3e15ba5a": { 0: "commit" }
"094571dcc087": { 0: "commit" }
"0a57c651823e": { 1: "performance", 2: "debug", 4: "debug", 5: "/ debug", 7: "debug" }
"0b8d57904e56": { 0: "pull-request commit branch" }
"15c9172136fb": { 0: "plan / brainstorm", 1: "execute-plan", 2: "fix-build / debug" }
"190e4000d103": { 0: "/ pull-request plan execute-plan" }
"21008cc6b313": { 0: "/ brainstorm" }
"22a9dccc89c3": { 0: "branch / pull-request plan execute-plan" }
"2451e24e3394": { 0: "debug", 1: "pull-request commit" }
"287015c1b3a1":
  {
    0: "/ pull-request plan execute-plan",
    1: "resolve-conflicts",
    2: "pull-request / set-up-ci commit write-tests",
    3: "/ set-up-ci",
    4: "/ debug",
    5: "/ debug",
  }
"2e23ef121aad": { 0: "/ pull-request plan execute-plan" }
"2e844b7c9904": { 0: "/ brainstorm write-tests" }
"3152079453d2": { 0: "commit" }
"3fa4dc52c95e": { 0: "debug" }
"40adb08d996f": { 0: "debug" }
"41c81e286e06": { 0: "pull-request commit branch" }
"439746f56bf7": { 0: "pull-request commit branch" }
"46bbb516452a": { 0: "debug" }
"5139a57fe5a4": { 0: "/ pull-request commit" }
"54f7e0e67a07":
  {
    0: "brainstorm / plan",
    1: "plan",
    2: "/ execute-plan",
    3: "/ execute-plan",
    6: "/ document refactor",
    7: "pull-request commit",
  }
"55fc0b299afc": { 0: "/ brainstorm" }
"59ef5ebc50d2": { 0: "/ pull-request plan execute-plan", 1: "/ commit", 2: "review-feedback" }
"5bd5aece6694": { 0: "debug" }
"600281bce0d6": { 0: "branch / pull-request plan execute-plan" }
"6310139f21ff": { 0: "commit" }
"633b9e74c2f7": { 0: "/ pull-request plan execute-plan" }
"671a82a8af8b": { 0: "/ brainstorm" }
"6cc11b893514": { 0: "debug" }
"6da4aeb80a6d": { 0: "debug", 1: "debug" }
"722815a282a2": { 0: "write-skill / document agent-instructions", 9: "/ agent-instructions" }
"726c99f5f9fb": { 0: "commit" }
"78377d884c15": { 0: "/ brainstorm", 1: "/ execute-plan", 2: "pull-request commit branch" }
"7c013138e18f": { 0: "/ brainstorm", 1: "/ brainstorm", 2: "/ refactor", 3: "commit" }
"7f945a9d65e3": { 0: "debug" }
"838bed3ab5a2": { 0: "commit" }
"86fabcb158dc": { 0: "/ pull-request plan execute-plan", 1: "resolve-conflicts" }
"8a0cfcc5471c": { 1: "commit / document", 3: "/ document", 4: "pull-request / commit", 5: "review-feedback" }
"8b2190425324": { 0: "debug" }
"8bb1bd853422": { 0: "/ brainstorm" }
"8bd75ec5cbe3": { 0: "/ pull-request plan execute-plan" }
"93f9f5e71ffc": { 0: "/ pull-request plan execute-plan" }
"959d72592fe3": { 0: "commit" }
"96e44e6d1d55": { 0: "write-skill" }
"9a9463209d5b": { 0: "commit" }
"9b8cedb2ada0": { 0: "pull-request commit branch" }
"9ca5a1be1bae": { 0: "/ brainstorm" }
"9f587bc67168": { 0: "/ pull-request plan execute-plan" }
"a1fe7a58f1eb": { 0: "/ brainstorm", 1: "/ debug", 2: "/ brainstorm", 3: "/ brainstorm" }
"a34d2b619bdc":
  { 16: "execute-plan", 19: "resolve-conflicts", 20: "/ pull-request review execute-plan", 21: "fix-ci / debug" }
"a511f310ab55": { 0: "/ pull-request plan execute-plan" }
"b9af26cd3cb3": { 0: "pull-request commit branch" }
"c0ca98875445": { 1: "/ execute-plan" }
"ff3b2c31ef4d":
  {
    0: "resolve-conflicts",
    3: "plan",
    4: "/ debug",
    6: "/ brainstorm",
    7: "/ execute-plan",
    8: "/ debug",
    9: "/ brainstorm",
    10: "debug",
    11: "/ plan",
    12: "/ plan",
  }
"1c345ef807f8":
  {
    0: "/ write-tests agent-instructions branch",
    1: "write-tests",
    2: "/ write-tests",
    3: "/ commit",
    5: "/ write-tests",
    6: "set-up-ci",
    7: "/ set-up-ci",
    11: "/ agent-instructions",
    13: "/ set-up-ci agent-instructions",
    15: "/ brainstorm write-tests",
    17: "/ brainstorm write-tests",
    18: "/ write-tests",
  }
"a3382d80797c":
  {
    0: "plan brainstorm",
    1: "/ plan",
    3: "commit branch",
    5: "/ write-tests document",
    6: "/ commit pull-request",
    8: "/ agent-instructions",
    12: "/ agent-instructions document",
    14: "/ execute-plan",
  }
"fe67fff4bb32":
  {
    0: "review / security-audit",
    1: "/ security-audit write-tests execute-plan",
    2: "commit branch",
    3: "pull-request / commit",
  }
"988126604aca": { 0: "/ debug", 4: "pull-request / commit" }
"a867e03649f3": { 0: "debug", 4: "pull-request / commit", 5: "debug" }
"fffddbab77a5": { 2: "pull-request / commit" }
"15d88a2ac4b3":
  {
    4: "/ brainstorm plan",
    6: "/ brainstorm",
    7: "execute-plan",
    9: "commit / execute-plan",
    13: "/ commit",
    14: "/ commit",
    16: "/ execute-plan",
    21: "/ document",
  }
"bae39783f629": { 5: "/ document", 6: "/ document", 9: "/ document" }
"ce869c3cf4bd": { 0: "commit", 1: "/ write-skill", 7: "/ write-skill", 9: "commit" }
"d194b840a558": { 2: "/ document", 5: "/ set-up-ci" }
"4f1624fde506": { 0: "/ document", 4: "/ debug" }
"ac09dd344c33": { 2: "commit", 7: "commit" }
"b57f9f3ffde0": { 4: "/ agent-instructions", 5: "commit" }
"d83688ba9c4d": { 14: "commit" }
