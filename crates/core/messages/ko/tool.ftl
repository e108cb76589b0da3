usage-shape-and-dice-piped = 모양과 주사위를 둘 다 표준 입력에서 읽을 수는 없습니다
catalogue-unknown-name = 이름이 `{ $name }`인 퍼즐을 하나로 정할 수 없습니다. 이름 목록: { $names }
dataset-divider = --- 데이터셋 { $number } ---
usage-two-puzzles-piped = 두 퍼즐을 둘 다 표준 입력에서 읽을 수는 없습니다
stress-note = 참고: { $note }.
file-exists = 이미 있는 파일이라 아무것도 쓰지 않았습니다. --force를 주면 덮어씁니다
usage-proof-of-formula = `--cnf -`는 논리식만 출력하므로 증명할 답이 없습니다
usage-part-of-several = --part는 탑 하나만 받는데, 입력에 여러 개가 있습니다
usage-verify-piped = 입력, 결과, 증명 중 하나만 표준 입력에서 읽을 수 있습니다
verify-next-merge = 부분 결과들을 --json으로 합친 뒤 그 결과를 검증하세요
verify-export-failed = 내보낼 수 없습니다: { $error }
verify-rejected = 거부됨: { $cause }
verify-shape-missing = 결과에 적힌 모양 파일이 없습니다. --shape로 지정하세요
output-failed = 표준 출력에 쓸 수 없습니다: { $cause }
level-error = 오류
level-warning = 경고
level-note = 참고
file-not-text = UTF-8이나 UTF-16 텍스트가 아닙니다
file-is-folder = 폴더입니다
file-is-locked = 다른 프로그램이 이 파일을 열고 있습니다. 그 프로그램에서 닫거나 다른 이름을 쓰세요
file-folder-missing = { $folder } 폴더가 없습니다
file-folder-closed = { $folder }에 파일을 만들 수 없습니다: { $error }
file-is-input = 입력 파일입니다
file-named-twice = 두 출력이 이 한 파일에 쓰이게 됩니다
usage-proof-needs-path = 표준 출력에는 결과가 나가므로 --proof에는 경로가 필요합니다
proof-unfinished = 증명을 마치기 전에 중단되어 { $path } 파일을 쓰지 않았습니다
remedy-give-shape = --shape로 크기 대신 모양을 줄 수 있습니다
remedy-find-obstacle = `cubewright explain`은 이유를 보여 주고, `cubewright obstacle`은 그것만으로도 쌓을 수 없는 가장 적은 수의 큐브를 찾습니다
remedy-write-formula = `cubewright explain`은 경우를 하나씩 따져 보고, --cnf는 이 큐브들을 SAT 솔버용 논리식으로 씁니다
stopped-while-writing = 쓰는 도중에 중단되어 출력이 잘렸습니다
stopped-while-drawing = 그리는 도중에 중단되어 그림이 완성되지 않았습니다
usage-formulas-of-several = 표준 출력에는 논리식을 하나만 쓸 수 있습니다. 여러 개라면 --cnf에 경로를 주세요
package-folder-name = Kattis는 폴더 이름을 문제 이름으로 쓰는데, 영어 소문자와 숫자만 허용합니다
remedy-set-order =
    { $controls ->
       *[flags] --faces로 면 순서를 정할 수 있습니다 (위, 아래, 앞, 뒤, 왼쪽, 오른쪽이면 --faces UDFBLR)
        [keywords] faces=로 면 순서를 정할 수 있습니다 (위, 아래, 앞, 뒤, 왼쪽, 오른쪽이면 faces="UDFBLR")
    }
remedy-choose-pairs =
    { $controls ->
       *[flags] --faces pairs는 첫째 뜻으로, --faces { $order } 옵션은 둘째 뜻으로 읽습니다
        [keywords] faces="pairs"는 첫째 뜻으로, faces="{ $order }" 옵션은 둘째 뜻으로 읽습니다
    }
remedy-unset-order =
    { $controls ->
       *[flags] --faces를 빼세요
        [keywords] faces=를 빼세요
    }
remedy-unset-strict =
    { $controls ->
       *[flags] --strict를 빼면 다른 형식과 크기도 읽습니다
        [keywords] strict=True를 빼면 다른 형식과 크기도 읽습니다
    }
remedy-give-rule =
    { $controls ->
       *[flags] --sides, --ends, --touching 또는 --target을 지정하세요
        [keywords] sides=, ends=, touching= 또는 target=을 지정하세요
    }
with-hint =
    { $message }
    도움말: { $remedy }
at-file-dataset = { $path }, 데이터셋 { $number }: { $message }
file-failed =
    { $path }: { $action ->
       *[read] 읽을
        [write] 쓸
        [draw] 그릴
        [make-folder] 폴더를 만들
    } 수 없습니다: { $cause }
stress-repeat =
    다시 실행하려면:
      { $command }
stress-passed =
    입력 { $passed }개를 모두 통과했습니다(시드 { $seed }).
    { $aimed }개는 테스트 세트에서, { $random }개는 무작위로 만들었습니다.
verify-next-proof = 확인되지 않은 부분의 증명을 시간 안에 마치지 못했습니다. verify에 더 긴 --time-limit을 주세요
verify-confirmed = 확인됨: { $claim }
verify-unconfirmed = 확인되지 않음: { $claim }
progress-time = { DECIMAL($seconds, places: 1) }초, 노드 { GROUPED($nodes) }개
progress-bounds = 답은 { $lower } 이상 { $upper } 이하
progress-share = 약 { DECIMAL($percent, places: 1) }% 완료
stats = { DECIMAL($total, places: 6) }초 동안 노드 { $nodes }개, 첫 데이터셋을 읽는 데 { DECIMAL($reading, places: 6) }초
remedy-ask-each = 여러 개는 cubewright.batch로 풀 수 있습니다
at-puzzle = 퍼즐 { $number }: { $message }
stopped-after-dataset = 데이터셋 { $number }번 뒤에 중단되어, 그 뒤의 데이터셋에는 답하지 않았습니다
tower-number-meaning = 이 수는 대회 문제처럼 다르게 보이는 탑을 센 것입니다. 해의 수와 큐브를 잡는 법을 보려면 --show를 붙이세요
remedy-settle-puzzles =
    { $controls ->
       *[flags] --puzzles one은 한 퍼즐로, --puzzles many는 여러 퍼즐로 읽습니다
        [keywords] split=False는 한 퍼즐로, split=True는 여러 퍼즐로 읽습니다
    }
remedy-settle-header =
    { $controls ->
       *[flags] --header yes는 머리글로, --header no는 큐브로 읽습니다
        [keywords] header=True는 머리글로, header=False는 큐브로 읽습니다
    }
remedy-write-plainly =
    { $controls ->
       *[flags] `빨강 초록 파랑 빨강 하양 파랑`처럼 한 줄에 큐브 하나씩 적고 제목 앞에 `# `를 붙이면 언제나 읽힙니다. `cubewright cubes 파일{ $option } --show`로 파일을 어떻게 읽는지 볼 수 있습니다
        [keywords] `빨강 초록 파랑 빨강 하양 파랑`처럼 한 줄에 큐브 하나씩 적고 제목 앞에 `# `를 붙이면 언제나 읽힙니다
    }
remedy-read-as-repaint = --as repaint로는 훨씬 많은 큐브를 읽습니다
verify-question = 질문: { $question }
verify-next-formula = 확인되지 않은 부분은 너무 커서 정의대로 계산할 수 없습니다. arrange --cnf PATH로 식을 저장하면 SAT 풀이기로 상자를 채울 수 있는지 확인할 수 있습니다
remedy-repair =
    { $controls ->
       *[flags] `cubewright repair`
        [keywords] cubewright.repair
    } 명령은 쌓을 수 있도록 다시 칠할 가장 적은 면과, `?`로 적은 면의 색을 찾습니다
usage-table-has-no-proof = 표는 그 자체로 채점합니다. --proof와 --shape는 --json 결과에 씁니다
remedy-give-result = 결과는 --json으로 출력합니다. 사람이 쓴 탑은 큐브마다 한 행에 앞, 오른쪽, 뒤, 왼쪽을 적은 표입니다
verify-next-as-typed = 예전 버전이 저장한 결과라면, `verify --as-typed`가 입력을 그 버전처럼 읽습니다
remedy-choose-order =
    { $controls ->
       *[flags] --faces { $first } 또는 --faces { $second } 옵션으로 정하세요
        [keywords] faces="{ $first }" 또는 faces="{ $second }" 옵션으로 정하세요
    }
remedy-choose-published =
    { $controls ->
       *[flags] 알려진 퍼즐이라면 --faces { $order } 또는 --faces { $mirrored }, 아니라면 --faces { $assumed } 옵션을 주세요
        [keywords] 알려진 퍼즐이라면 faces="{ $order }" 또는 faces="{ $mirrored }", 아니라면 faces="{ $assumed }" 옵션을 주세요
    }
remedy-settle-header-and-order =
    { $controls ->
       *[flags] 머리글이라면 --header yes와 면 순서를 주세요 (위, 아래, 앞, 뒤, 왼쪽, 오른쪽이면 --faces UDFBLR). 아니라면 --header no를 주세요
        [keywords] 머리글이라면 header=True와 면 순서를 주세요 (위, 아래, 앞, 뒤, 왼쪽, 오른쪽이면 faces="UDFBLR"). 아니라면 header=False를 주세요
    }
remedy-as-typed =
    { $controls ->
       *[flags] 적힌 그대로가 맞다면, --as-typed가 라벨과 행을 모두 그대로 읽습니다
        [keywords] 적힌 그대로가 맞다면, as_typed=True가 라벨과 행을 모두 그대로 읽습니다
    }
remedy-repair-or-as-typed =
    { $controls ->
       *[flags] `cubewright repair`는 모르는 면의 색을 찾고, --as-typed는 이것을 색으로 읽습니다
        [keywords] cubewright.repair는 모르는 면의 색을 찾고, as_typed=True는 이것을 색으로 읽습니다
    }
remedy-set-encoding =
    { $controls ->
       *[flags] 또는 인코딩을 알려 주세요. 한국어는 --encoding euc-kr, 서유럽 언어는 windows-1252, 일본어는 shift_jis, 중국어는 gbk입니다
        [keywords] 또는 인코딩을 알려 주세요. 한국어는 encoding="euc-kr", 서유럽 언어는 "windows-1252", 일본어는 "shift_jis", 중국어는 "gbk"입니다
    }
verify-open = 답이 없음: { $claim }
file-of-other-kind =
    이미 있는 파일이고 { $kind ->
       *[picture] cubewright가 그린 그림이
        [formula] 논리식이
        [proof] 증명이
        [grades] 성적표가
    } 아니라서 그대로 두었습니다. 다른 이름을 쓰거나 --force(파이썬에서는 force=True)로 덮어쓰세요
file-of-older-set = 예전 학습지 묶음에서 남은 파일일 수 있어서 새 묶음과 섞이게 됩니다. 옮기거나, 다른 이름을 쓰거나, --force로 그대로 두세요
picture-too-large = 데이터셋 { $datasets }개 중 { $drawn }개만 한 명령이 그릴 수 있는 32MB에 들어가서 아무것도 쓰지 않았습니다. 입력을 나누세요
handouts-unfinished = 모든 퍼즐을 처리하지 못해서 학습지, 정답지, 전개도를 쓰지 않았습니다
usage-result-has-no-grades = --grades는 사람이 쓴 답에 쓰는 옵션인데, 이 파일은 --json 결과입니다
