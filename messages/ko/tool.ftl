no-rule-hint =
    { $error }
    도움말: --sides, --ends, --touching 또는 --target을 지정하세요
after-name-dataset = , 데이터셋 { $datasets }
shape-dice-cannot-both-come = 모양과 주사위를 둘 다 표준 입력에서 읽을 수는 없습니다
cells-lists-up-cells-solid = --cells는 { $most_cells_listed }칸까지 나열하는데, 이 입체는 { $cells }칸입니다
no-one-puzzle-called-names = 이름이 `{ $name }`인 퍼즐을 하나로 정할 수 없습니다. 이름 목록: { $names }
dataset-divider = --- 데이터셋 { $datasets } ---
graph-method = 그래프 풀이법
two-puzzles-cannot-both-come = 두 퍼즐을 둘 다 표준 입력에서 읽을 수는 없습니다
repeat-it-with =
    { $failure }{ $cause }
    다시 실행하려면:
      { $command }
stress-note = 참고: { $note }.
kinds-of-input = { $aimed }개는 테스트 세트에서, { $random }개는 무작위로 만들었습니다
all-passed =
    입력 { $passed }개를 모두 통과했습니다(시드 { $seed }).
    { $kinds }.
    { $notes }
stopped-before-test-over-after = { $runs } 실행한 뒤, 테스트를 마치기 전에 중단되었습니다.
action-write = 쓸
exists-nothing-written-force-overwrites = 이미 있는 파일이라 아무것도 쓰지 않았습니다. --force를 주면 덮어씁니다
action-make-folder = 폴더를 만들
cnf-prints-only-formula = `--cnf -`는 논리식만 출력하므로 증명할 답이 없습니다
part-takes-one-tower-input = --part는 탑 하나만 받는데, 입력에 여러 개가 있습니다
what-not-confirmed-too-large = 확인되지 않은 부분은 너무 커서 정의대로 계산할 수 없습니다
only-one-input-result-proof = 입력, 결과, 증명 중 하나만 표준 입력에서 읽을 수 있습니다
unreadable-result-hint =
    { $result }: { $error }
    도움말: --json을 주면 결과가 출력됩니다
merge-parts-json-verify-result = 부분 결과들을 --json으로 합친 뒤 그 결과를 검증하세요
run-job-again-proof-path = { $too_large }. --proof PATH를 주고 다시 실행한 뒤 그 파일을 verify --proof에 넘기세요
cannot-export = 내보낼 수 없습니다: { $error }
rejected = 거부됨: { $rejection }
confirmed = { $prefix }확인됨: { $sentence }
not-confirmed-witness-cannot-confirm = { $prefix }확인되지 않음: 증거만으로는 확인할 수 없습니다: { $sentence }
action-read = 읽을
result-shape-not-give-shape = 결과에 적힌 모양 파일이 없습니다. --shape로 지정하세요
action-draw = 그릴
build-lacks-render-feature-use = 이 빌드에는 `render` 기능이 없습니다. .svg나 .html을 쓰세요
expected-extension-svg-png-pdf = 확장자는 .svg, .png, .pdf, .html 중 하나여야 합니다
only-first-datasets-drawn-more = 처음 { $drawn }개 데이터셋만 그리고, 나머지 { $left_out }개는 생략합니다
korean-font-such-noto-sans = Noto Sans CJK KR 같은 한글 글꼴
font-has-them = Noto 글꼴처럼 그 글자가 있는 글꼴
no-font-on-machine = 이 컴퓨터의 어느 글꼴에도 없는 글자({ $sample })는 네모로 보입니다. { $font }을 설치하세요
cannot-write-standard-output = 표준 출력에 쓸 수 없습니다: { $cause }
level-error = 오류
level-warning = 경고
level-note = 참고
cannot-do = { $path }: { $action } 수 없습니다: { $cause }
level-hint = 도움말:
not-utf-8-or-utf = UTF-8이나 UTF-16 텍스트가 아닙니다
is-a-folder = 폴더입니다
folder-does-not-exist = { $folder } 폴더가 없습니다
no-file-can-made = { $folder }에 파일을 만들 수 없습니다: { $kind }
is-the-input = 입력 파일입니다
two-options-name = 두 옵션이 같은 파일을 가리킵니다
cannot-run = `{ $name }` 실행에 실패했습니다: { $error }
progress-nodes = { $started }초, 노드 { $nodes }개
progress-bounds = , 답은 { $lower } 이상 { $upper } 이하
progress-share = , 약 { $share }% 완료
standard-output-has-result-proof = 표준 출력에는 결과가 나가므로 --proof에는 경로가 필요합니다
stopped-before-proof-finished = 증명을 마치기 전에 중단되어 { $path } 파일을 쓰지 않았습니다
faces-sets-face-order = --faces로 면 순서를 정할 수 있습니다
try-faces = --faces { $order } 옵션을 써 보세요
faces-pairs-gives-first-reading = --faces pairs는 첫째 뜻으로, --faces { $order } 옵션은 둘째 뜻으로 읽습니다
leave-out-faces = --faces를 빼세요
shape-gives-shape-place-size = --shape로 크기 대신 모양을 줄 수 있습니다
without-strict-other-layouts-sizes = --strict를 빼면 다른 형식과 크기도 읽습니다
cubewright-explain-shows-why-cubewright = `cubewright explain`은 이유를 보여 주고, `cubewright obstacle`은 그것만으로도 쌓을 수 없는 가장 적은 수의 큐브를 찾습니다
cubewright-explain-goes-through-cases = `cubewright explain`은 경우를 하나씩 따져 보고, --cnf는 이 큐브들을 SAT 솔버용 논리식으로 씁니다
stats-line = { $total }초 동안 노드 { $nodes }개, 첫 데이터셋을 읽는 데 { $reading }초
needs-which-not-installed = { $name } 파일에는 `{ $tool }` 프로그램이 필요한데, 설치되어 있지 않거나 PATH에 없습니다
does-not-compile =
    { $name } 컴파일에 실패했습니다:
    { $lines }
cause-package-line = `package` 줄. 채점기는 클래스를 이름만으로 실행하므로 그 줄을 지우세요
cause-opens-a-file = `freopen`처럼 표준 입출력 대신 파일을 엽니다. 채점기에는 그런 파일이 없으므로 그 줄을 지우세요
unknown-source = .c, .cpp, .java, .py, .js, .rs 파일이어야 합니다. 다른 프로그램을 실행하려면 앞에 `--`를 붙이세요
action-build = 빌드할
stopped-while-writing-output-cut = 쓰는 도중에 중단되어 출력이 잘렸습니다
stopped-while-drawing-picture = 그리는 도중에 중단되어 그림이 완성되지 않았습니다
standard-output-can-take = 표준 출력에는 논리식을 하나만 쓸 수 있습니다. 여러 개라면 --cnf에 경로를 주세요
package-folder-name = Kattis는 폴더 이름을 문제 이름으로 쓰는데, 영어 소문자와 숫자만 허용합니다
