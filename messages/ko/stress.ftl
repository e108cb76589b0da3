cure-block = N이 1,000,000까지 커지므로 주사위를 하나씩 보지 말고, 한 면, 두 면, 세 면이 보이는 주사위의 수를 식으로 구하세요.
mistake-block-overflow = 32비트를 넘칩니다. 답이 250,000,000,000,000까지 커지므로 모든 곱셈에 64비트가 필요합니다
mistake-block-hides-smallest = N = 1일 때 가장 작은 면을 가리지만, 바닥에는 가장 큰 면이 가야 합니다
mistake-block-hides-last = N = 1일 때 마지막에 적힌 수를 가리지만, 바닥에는 가장 큰 면이 가야 합니다
mistake-block-hides-nothing = N = 1일 때 여섯 면을 모두 세지만, 한 면은 바닥에 가려집니다
mistake-block-no-special-case = N = 1일 때도 일반식을 쓰지만, 그때는 주사위 하나가 다섯 면을 보입니다
mistake-block-shows-opposites = 모서리와 꼭짓점에서, 서로 마주 보는 면인데도 가장 작은 수들을 함께 보입니다
mistake-block-widens-late = 겉면에 놓인 주사위의 수가 64비트로 바뀌기 전에 32비트를 넘칩니다. N부터 64비트여야 합니다
mistake-block-floats = 단정밀도 실수로 계산해서 끝자리를 잃습니다
mistake-block-counts-underside = 바닥에 가려지는 밑면까지 셉니다
mistake-block-one-number = 어디서나 가장 작은 수를 보이지만, 모서리와 꼭짓점의 주사위는 여러 면을 보입니다
mistake-block-compares-text = 수를 문자열로 비교해서 10이 9보다 작다고 봅니다
mistake-block-one-die-text = N = 1일 때 가장 큰 수를 문자열 비교로 찾아서 9가 10보다 크다고 봅니다
mistake-block-unsorted-minima = 마주 보는 쌍마다 작은 수를 고르지만, 그 셋을 정렬하지 않습니다
mistake-wrong-opposites = { $taken } 위치를 마주 보는 면으로 보지만, 마주 보는 위치는 { $right }입니다
diagnosis-two-mistakes =
    유력한 실수: { $first }.
    또 하나의 실수: { $second }.
    둘 중 하나만 영향을 주는 입력에서는 프로그램이 그 실수와 똑같이 답했습니다.
diagnosis-right-range = { $measure } { $relation } { $bound }일 때는 항상 맞았습니다. 시도한 입력 중 { $inputs }개가 여기에 해당합니다.
mistake-repaint-rotations = 회전 표가 불완전합니다: { $mistake }
mistake-repaint-mirrors = 거울상을 허용합니다: 회전 표에 반사가 들어 있습니다
mistake-repaint-given-target = 주어진 큐브 중 하나에만 맞춰 칠하지만, 가장 좋은 목표는 그중 어느 것도 아닐 수 있습니다
mistake-repaint-first-target = 모든 큐브를 첫 큐브에 맞춰 칠하지만, 첫 큐브도 다시 칠해야 할 수 있습니다
mistake-repaint-suits-first = 각 큐브를 첫 큐브에만 맞춰 돌리지만, 회전은 모두 함께 골라야 합니다
mistake-repaint-greedy = 다음 큐브를 보기 전에 각 큐브의 회전을 정해 버리지만, 회전은 모두 함께 골라야 합니다
mistake-repaint-fourth-fixed = 넷째 큐브를 돌리지 않습니다
mistake-repaint-no-reset = 데이터셋이 바뀔 때 최솟값을 초기화하지 않습니다
mistake-repaint-drops-hyphens = 이름에서 하이픈을 빼서 서로 다른 색을 같게 봅니다
mistake-repaint-stops-at-hyphen = 이름을 첫 하이픈까지만 읽습니다
mistake-rotations-none = 큐브를 전혀 돌리지 않습니다
mistake-repaint-short-names = 이름은 24자까지인데 앞의 { $length }자만 비교합니다
mistake-rotations-one-axis = 큐브를 { $face }을 축으로만 돌립니다
mistake-rotations-lack-face = { $face }을 { $position } 자리로 가져오지 않습니다
mistake-rotations-lack-one = 한 줄을 { $positions } 순서로 바꾸는 회전이나 그 역이 빠져 있습니다
measure-cubes = 큐브의 수
cure-repaint = 첫 큐브는 고정하고, 나머지 큐브의 24가지 회전을 미리 한 번만 구해 두고, 이름 대신 번호를 비교하세요.
malformed-extra-lines = 정답 말고도 디버그 출력이나 입력 안내 같은 줄을 출력합니다. 지우거나 표준 오류로 보내세요
malformed-extra-text = 정답 옆에 입력 안내 같은 글을 출력합니다. 수만 출력하세요
slowness-heading = 실행 시간:
slowness-growth = 시간은 대략 N{ $power }에 비례해 늘어납니다.
note-untidy-output = 답이 한 줄에 하나씩 줄 맨 앞에 있지 않아, `oj test`처럼 글자 그대로 비교하는 채점기는 틀렸다고 봅니다
failure-no-output = (없음)
fault-crash = 비정상 종료({ $status })
fault-timeout = 시간 초과: { $seconds }초 안에 답이 없습니다
fault-endless-output = 출력 초과: 프로그램이 끝없이 출력합니다
fault-malformed = 출력 형식 오류: 데이터셋마다 한 줄에 정수 하나만 출력해야 합니다
fault-wrong-answer = 틀렸습니다
failure-state-kept = 이 데이터셋들은 하나씩 주면 맞고 함께 주면 틀립니다. 데이터셋 사이에 초기화하지 않는 상태를 찾아보세요.
measure-answer = 정답
cure-tower = 큐브를 돌릴 때마다 곧바로 아래 큐브들과 비교하고, 이미 본 탑은 리스트가 아니라 집합에 담으세요.
witness-tower = { $sides }, 맨 위는 { $label }
witness-towers =
    세어야 할 탑 전부(앞, 오른쪽, 뒤, 왼쪽 순서이며 각각 아래에서 위로):
    { $lines }
mistake-tower-placements = 큐브를 돌려 놓는 방법의 수를 세지만, 똑같아 보이는 것은 하나의 탑입니다
mistake-tower-sides = 맨 윗면을 무시하고 뒤집은 탑을 같은 것으로 보지만, 둘은 다르게 보입니다
mistake-tower-graph = 다르게 보이는 탑이 아니라, 퍼즐 책처럼 선택의 쌍을 셉니다
mistake-tower-divides-by-four = 4로 나누지만, 대칭인 탑은 서로 다른 모습이 4가지보다 적습니다
mistake-tower-ignores-top = 맨 윗면의 색을 무시하지만, 그 색은 눈에 보이며 탑을 구별합니다
mistake-tower-sees-bottom = 가려진 밑면의 색으로 탑을 구별합니다
mistake-tower-upside-down = 첫 큐브를 맨 위에 놓지만, 첫 큐브는 맨 아래입니다
mistake-tower-sees-inner-faces = 큐브 사이에 가려진 면으로 탑을 구별합니다
mistake-tower-sees-every-top = 모든 큐브의 윗면으로 탑을 구별하지만, 보이는 것은 마지막 큐브의 윗면뿐입니다
mistake-tower-counts-turns = 세로축을 중심으로 돌린 탑을 또 셉니다
mistake-tower-reversed-sides = 옆면 순서가 반대인 탑을 같은 것으로 보지만, 그것은 거울상입니다
mistake-tower-sorts-sides = 네 옆면을 정렬해서 탑을 비교하지만, 돌려서 같아지는 것만 같은 탑입니다
mistake-tower-neighbours-only = 각 큐브를 바로 아래 큐브와만 비교하지만, 한 옆면의 어디에도 같은 색이 두 번 나오면 안 됩니다
mistake-tower-only-decides = 탑의 개수가 아니라 탑이 있는지만 답합니다
mistake-tower-mirrors = 큐브의 거울상을 허용합니다: 회전에 반사가 들어 있습니다
mistake-tower-first-fixed = 첫 큐브를 돌리지 않지만, 첫 큐브를 눕히는 방법은 세 가지입니다
measure-side = N
mistake-block-miscount =
    { $faces ->
        [1] 한 면
       *[other] 두 면
    }이 보이는 주사위를 { $formula }개로 세지만, 실제로는 { $right }개입니다
diagnosis-one-mistake =
    유력한 실수: { $mistakes }.
    프로그램은 입력 { $inputs }개(그중 오답 { $wrong }개)에서 이 실수와 똑같이 답했습니다.
diagnosis-either = { $first }. 또는 { $second }
diagnosis-none = 알려진 실수 중 프로그램의 답과 맞는 것이 없어 실수를 짚지 않습니다.
diagnosis-too-large = 오답은 모두 정답보다 컸습니다.
diagnosis-too-small = 오답은 모두 정답보다 작았습니다.
slowness-time = { $measure } = { GROUPED($size) }일 때 { DECIMAL($seconds, places: 2) }초
slowness-limit = 채점기의 제한은 { $limit }초입니다.
note-slow = 가장 느린 입력에 { DECIMAL($seconds, places: 2) }초가 걸렸고, 채점기의 제한은 { $limit }초입니다
program-cannot-run = `{ $name }` 실행에 실패했습니다: { $error }
source-tool-missing = { $path } 파일에는 `{ $tool }` 프로그램이 필요한데, 설치되어 있지 않거나 PATH에 없습니다
source-does-not-compile =
    { $path } 컴파일에 실패했습니다:
    { $lines }
suspicion-package-line = `package` 줄. 채점기는 클래스를 이름만으로 실행하므로 그 줄을 지우세요
suspicion-opens-file = `freopen`처럼 표준 입출력 대신 파일을 엽니다. 채점기에는 그런 파일이 없으므로 그 줄을 지우세요
stress-stopped = { n-runs } 실행한 뒤, 테스트를 마치기 전에 중단되었습니다.
source-not-built = { $path }: 빌드할 수 없습니다: { $cause }
source-unreadable = { $path }: 읽을 수 없습니다: { $error }
program-missing = 실행할 프로그램이 없습니다
job-is-no-contest = 대회 문제는 repaint, tower, block입니다
failure-heading = { $fault }. 그 전에 통과한 입력: { $passed }개.
failure-evidence =
    입력:
    { $input }
    정답:
    { $answers }
    프로그램의 답:
    { $output }
failure-witness =
    증거:
    { $witness }
failure-standard-error =
    표준 오류:
    { $lines }
failure-writes-outside =
    메모리 오류. 여기서는 답이 맞았지만, 채점기에서는 비정상 종료하거나 답이 달라질 수 있습니다.

    { $cause }

    입력:
    { $input }
sanitizer-line = { $path }의 { $line }번 줄에서 { $fault }: `{ $code }`
sanitizer-outside-array =
    { $writes ->
        [yes] 배열 밖에 씁니다. 문자열에는 글자 수보다 한 칸이 더 필요합니다
       *[no] 배열 밖을 읽습니다
    }
sanitizer-memory = 자기 것이 아닌 메모리를 씁니다({ $kind })
sanitizer-undefined =
    { $is_overflow ->
        [yes] 수가 넘칩니다
       *[no] 정의되지 않은 동작을 합니다
    }({ $detail })
note-sanitizer = 답은 맞았지만, { $cause }
suspicion-main-class = 채점기는 Java 코드를 `Main.java`로 저장하고 `Main` 클래스를 실행하므로 클래스 이름을 그렇게 바꾸세요
failure-narrow-long = 채점기에서는 맞을 수도 있습니다. 이 코드의 `long`은 이 시스템에서는 32비트이고 채점기에서는 64비트입니다. 어디서나 64비트인 `long long`과 `%lld`로 바꾼 뒤 다시 검사하세요.
source-unknown-language = .c, .cpp, .cs, .go, .java, .js, .kt, .py, .rs 파일이어야 합니다. 다른 프로그램을 실행하려면 앞에 `--`를 붙이세요
crash-recursion = 재귀가 너무 깊습니다. 반복문이나 공식을 쓰세요
crash-memory = 메모리가 부족합니다
crash-end-of-input = 입력이 끝난 뒤에도 계속 읽습니다
crash-parsing = 입력을 다른 형식으로 읽습니다. 예를 들어 한 줄에 수 하나를 기대하거나, 단어를 수로 읽습니다
crash-index = 인덱스가 배열이나 리스트의 범위를 벗어납니다
crash-division = 0으로 나눕니다
endless-output-cause = 반복문이 끝나지 않습니다. 입력의 끝을 알아채지 못하는 것일 수 있습니다
malformed-float = `Math.pow`, `pow`, `/`의 결과 같은 실수를 출력합니다. 정수로 계산하거나 답을 정수로 바꾸세요
malformed-not-a-number = 수가 아닌 값으로 계산합니다. 나누지 않은 줄이나 배열 밖의 원소일 수 있습니다
malformed-big-integer = BigInt를 `n`과 함께 출력합니다. `String(answer)`를 출력하세요
malformed-no-line-ends = 답 사이에 줄바꿈을 넣지 않습니다
malformed-too-few = 일부 데이터셋에만 답합니다. 개수가 0이 나올 때까지 계속 읽으세요
mistake-one-product-overflows = 곱 하나가 64비트로 바뀌기 전에 32비트를 넘칩니다. 틀린 답은 모두 2³²의 배수만큼 다릅니다. N 자체를 64비트로 두세요
mistake-block-sorts-text = JavaScript의 인자 없는 `.sort()`처럼 작은 수 세 개를 문자열로 정렬해서 10이 9보다 앞에 옵니다
mistake-block-only-at-one = N = 1일 때만 틀립니다. 주사위 하나가 가장 큰 면만 빼고 모두 보이므로 따로 처리해야 합니다
mistake-repaint-one-cube = 큐브가 하나인 데이터셋에서만 틀립니다. 그 답은 0입니다
witness-no-tower = 쌓을 수 있는 탑이 없습니다.
diagnosis-inferred = 유력한 실수: { $mistake }.
diagnosis-both = { $first }. 그리고 { $second }
mistake-block-count = N = { $side }일 때 { n-faces }가 보이는 주사위를 { $taken }개로 세지만 실제로는 { $right }개입니다
mistake-block-least-sum =
    이 주사위에서 { n-faces }의 최소 합을 { $taken }(으)로 구하지만 실제로는 { $right }입니다. { $why ->
        [start] 최솟값의 초깃값 { $taken }이(가) 너무 작은 것 같습니다
        [opposite] 마주 보는 면을 함께 고르는 것 같습니다
       *[misses] 맞닿은 면의 조합을 빠뜨린 것 같습니다
    }
mistake-repaint-table =
    회전 표에 24가지 회전 중 { $rotations }가지만 있습니다{ $has_mirrors ->
        [yes] (거울상도 섞여 있습니다)
       *[no] {""}
    }. 한 줄을 { $positions } 순서로 바꾸는 회전이나 그 역회전이 없습니다
