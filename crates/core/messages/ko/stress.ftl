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
diagnosis-right-range = { $measure } { $relation } { $bound }일 때는, 이를 깨려고 새로 고른 입력에서도 항상 맞았습니다.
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
witness-tower = { $sides }, 맨 위는 { $label }
witness-towers =
    세어야 할 탑 전부(앞, 오른쪽, 뒤, 왼쪽 순서이며 각각 아래에서 위로):
    { $lines }
mistake-tower-placements = 큐브를 돌려 놓는 방법의 수를 세지만, 똑같아 보이는 것은 하나의 탑입니다
mistake-tower-sides = 맨 윗면을 무시하고 뒤집은 탑을 같은 것으로 보지만, 둘은 다르게 보입니다
mistake-tower-graph = 다르게 보이는 탑이 아니라, 퍼즐 책처럼 선택의 쌍을 셉니다
mistake-tower-divides-by-four = 4로 나누지만, 대칭인 탑은 여러 방향에서 똑같이 보입니다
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
    정답이 나오는 방법:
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
    배열 밖{ $writes ->
        [yes] 에 씁니다
       *[no] 을 읽습니다
    }{ $is_string ->
        [yes] . 문자열에는 글자 수보다 한 칸이 더 필요합니다
       *[no] {""}
    }
sanitizer-memory = 자기 것이 아닌 메모리를 씁니다({ $kind })
sanitizer-undefined =
    { $is_overflow ->
        [yes] 수가 넘칩니다
       *[no] 정의되지 않은 동작을 합니다
    }({ $detail })
note-sanitizer = 답은 맞았지만, { $cause }
suspicion-main-class = 채점기는 Java 코드를 `Main.java`로 저장하고 `Main` 클래스를 실행하므로 클래스 이름을 그렇게 바꾸세요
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
mistake-block-only-at-one = N = 1일 때만 틀립니다. 이때는 주사위 하나가 가장 큰 면만 빼고 모두 보입니다
mistake-repaint-one-cube = 큐브가 하나인 데이터셋에서만 틀립니다. 그 답은 0입니다
witness-no-tower = 쌓을 수 있는 탑이 없습니다.
diagnosis-inferred = 유력한 실수: { $mistake }.
mistake-block-count = N = { $side }일 때 { n-faces }가 보이는 주사위를 { $taken }개로 세지만 실제로는 { $right }개입니다
mistake-block-least-sum =
    이 주사위에서 { n-faces }의 최소 합으로 구한 값은 { $taken }인데 실제로는 { $right }입니다. { $why ->
        [start] 이보다 큰 값은 쓰지 않으므로, 최솟값의 초깃값이 { $taken }이거나 값을 넣지 않은 것 같습니다
        [opposite] 마주 보는 면을 함께 고르는 것 같습니다
       *[misses] 함께 보일 수 있는 면을 고르기는 하지만, 늘 가장 작은 것을 고르지는 않습니다
    }
mistake-repaint-table =
    회전 표에 24가지 회전 중 { $rotations }가지만 있습니다{ $has_mirrors ->
        [yes] (거울상도 섞여 있습니다)
       *[no] {""}
    }. 한 줄을 { $positions } 순서로 바꾸는 회전이나 그 역회전이 없습니다
method-block =
    풀이: 주사위를 하나씩 보지 말고, 보이는 면의 수에 따라 개수를 셉니다.
      마주 보는 세 쌍(1-6, 2-5, 3-4번째)에서 작은 수를 하나씩 골라 정렬합니다: a ≤ b ≤ c.
      4개는 a + b + c를, 8N − 12개는 a + b를, (N − 2)(5N − 6)개는 a를 보입니다. 합은 64비트로 구합니다.
      N = 1은 따로 다룹니다. 여섯 수의 합에서 가장 큰 수를 뺍니다.
method-repaint =
    풀이: 두 가지 90도 회전을 되풀이해 회전 24가지를 만들고, 색 이름마다 번호를 붙입니다.
      첫 큐브는 고정하고 나머지 큐브의 모든 회전을 시도합니다. 많아야 24³ = 13,824가지입니다.
      각 경우에 위치마다 가장 많은 색은 두고 나머지 면을 다시 칠합니다.
      그 합의 최솟값이 답입니다. 데이터셋마다 처음부터 다시 시작합니다.
method-tower =
    풀이: 큐브마다 회전 24가지를 만들고, 첫 큐브를 맨 아래에 두고 순서대로 쌓습니다.
      네 옆면 가운데 한 곳이라도 이미 있는 색이 또 나오면 그 회전은 바로 버립니다.
      완성된 탑은 네 옆면과 윗면의 색으로 적되, 시작하는 옆면을 바꾼 네 가지 중 가장 작은 것을 고릅니다.
      그것들을 집합에 넣습니다. 집합의 크기가 답입니다.
suspicion-redirects = `freopen`처럼 표준 입출력을 파일로 바꿉니다. 채점기에는 그 파일이 없으니 그 줄을 지우세요
suspicion-reads-file = 입력을 파일에서 읽습니다. 채점기에는 그 파일이 없으니 대신 표준 입력을 읽으세요. JavaScript에서는 `readFileSync(0)`입니다
source-is-a-class = { $path }: TopCoder용 클래스인데, stress는 완전한 프로그램을 실행합니다. 표준 입력에서 N과 여섯 수를 읽어 메서드를 부르고 그 결과를 출력하는 main을 더하세요. Java에서는 `public class Main`을 더하고 CubeOfDice의 public은 지웁니다
source-narrow-long = { $path }: 이 시스템에서는 시험할 수 없습니다. `long`이 여기서는 32비트이고 채점기에서는 64비트입니다. 어디서나 64비트인 `long long`과 `%lld`를 쓰세요
fault-over-time = 시간 초과(이 컴퓨터 기준): 답은 맞지만 { DECIMAL($seconds, places: 2) }초가 걸렸고, 다시 실행해도 같았습니다
fault-over-memory = 메모리 초과: { $megabytes } MB를 썼는데 채점기는 { $limit } MB까지 허용합니다
diagnosis-one-answer =
    입력과 상관없이 답이 항상 { $answer }입니다.{ $is_zero ->
        [yes] {""}
       *[no] {" "}시험하려고 넣어 둔 예제처럼 프로그램 안에 고정된 입력이 있는지 보세요.
    }
mistake-some-number-overflows = 어떤 수가 32비트를 넘치거나 `(int)` 같은 변환으로 잘립니다. 답이 32비트에 들어가지 않을 때만 틀립니다. N과 모든 개수를 64비트로 하세요
pypy-not-tried = 채점기에는 대개 열 배쯤 빠른 PyPy도 있습니다. `pypy3`를 설치하면 PyPy로도 시험합니다.
pypy-too-slow = PyPy로도 시간 안에 끝나지 않습니다.
pypy-fails = Python 3으로는 너무 느려서 PyPy로 실행한 결과입니다.
pypy-passes = PyPy로 실행한 결과입니다. Python 3으로는 너무 느리니 제출할 때 PyPy3를 고르세요
crash-exit-status = 답은 맞지만 종료 코드가 0이 아니어서 채점기가 런타임 에러로 봅니다
