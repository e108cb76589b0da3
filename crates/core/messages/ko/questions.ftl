held-top = 위로
held-bottom = 아래로
held-front = 내 쪽으로
held-back = 뒤로
held-left = 왼쪽으로
held-right = 오른쪽으로
held-any-way = 나중에 가려지므로 아무 방향이나
rule-in-order = 큐브는 입력 순서대로 놓임
rule-target-face = { $face }은 { $label }
rule-touching-match = 맞닿는 면은 서로 같음
rule-touching-differ = 맞닿는 면은 서로 다름
held-mirrored = { $held }, 좌우를 뒤바꿔서
tower-count =
    { $count ->
       *[views] 다르게 보이는 탑 { $solutions }가지
        [sides] 옆면 무늬 { $solutions }가지
        [placements] 큐브를 돌려 놓는 방법 { $solutions }가지
        [graph] 해 { $solutions }개
    }
box-count =
    { $count ->
       *[arrangements] 배치 { GROUPED($solutions) }가지, 상자 전체를 돌린 것은 세지 않음
        [placements] 놓는 방법 { GROUPED($solutions) }가지, 큐브와 그 방향을 모두 구별해 셈
        [sets] 큐브 조합 { GROUPED($solutions) }가지, 어느 큐브를 쓰는지만 셈
    }
rule-distinct =
    { $faces ->
       *[all] 어느 면에도 같은 라벨이 두 번 나오지 않음
        [sides] 어느 옆면에도 같은 라벨이 두 번 나오지 않음
        [ends] 윗면과 아랫면에 같은 라벨이 두 번 나오지 않음
    }
rule-uniform =
    { $faces ->
       *[all] 각 면 전체가 한 라벨임
        [sides] 각 옆면 전체가 한 라벨임
        [ends] 윗면과 아랫면 각각 전체가 한 라벨임
    }
rule-sum =
    { $faces ->
       *[all] 각 면의 수의 합이 { $sum }임
        [sides] 각 옆면의 수의 합이 { $sum }임
        [ends] 윗면과 아랫면 각각의 수의 합이 { $sum }임
    }
solid-box = { $width }×{ $depth }×{ $height } 직육면체
ask-repaint =
    큐브들이 모두 같아지려면 최소 몇 면을 다시 칠해야 합니까{ $mirrors ->
        [yes] (거울상은 같은 것으로 봄)?
       *[no] ?
    }
ask-tower-count =
    { $count ->
       *[views] 큐브들로 쌓을 수 있는, 다르게 보이는 탑은 몇 가지입니까
        [sides] 큐브들로 쌓은 탑의 옆면 무늬는 몇 가지입니까
        [placements] 큐브들을 탑이 되게 돌려 놓는 방법은 몇 가지입니까
        [graph] 이 큐브들의 탑 퍼즐에는 해가 몇 개 있습니까
    } ({ $count } 기준)?
ask-tower-any = 큐브들을 어느 옆면에도 색이 반복되지 않게 쌓을 수 있습니까?
ask-part-count = 큐브들의 탑은 탐색의 { $of }개 부분 중 { $number }번에 { $count } 기준으로 몇 개 있습니까?
ask-part-any = 큐브들의 탑이 탐색의 { $of }개 부분 중 { $number }번에 있습니까?
ask-obstacle = 큐브들 중 쌓을 수 없는 가장 적은 수의 큐브는 어느 것입니까?
ask-explain = 큐브들을 쌓을 수 있는지를 그래프 풀이법으로 어떻게 알 수 있습니까?
ask-box-count = 큐브들로 { $solid }를 규칙({ $rules })에 맞게 채우는 방법은 { $count } 기준으로 몇 가지입니까?
ask-box-any = 큐브들로 { $solid }를 규칙({ $rules })에 맞게 채울 수 있습니까?
ask-block =
    주사위로 쌓아 { $table ->
       *[yes] 바닥에 놓은
        [no] 공중에 띄운
    } 입체에서 보이는 수의 합의 { $max ->
        [yes] 최댓값
       *[no] 최솟값
    }은 얼마입니까?
ask-same = 큐브들은 다른 퍼즐과 색만 다른 같은 퍼즐입니까?
ask-catalogue = 큐브들은 발표된 퍼즐 중 어느 것입니까?
ask-in-order = { $asked } 각 큐브의 면은 { $order } 순서로 읽습니다.
part-count = { $of }개 부분 중 { $number }번에는 { $count } 기준으로 { $solutions }개가 있습니다. 전체 답은 모든 부분을 합쳐야 나옵니다
ask-repair = 큐브들을 쌓을 수 있게 하려면 최소 몇 면을 다시 칠해야 할까요?
ask-repair-count = 큐브들이 정확히 { n-solutions }를 갖게 하려면 최소 몇 면을 다시 칠해야 할까요?
held-showing =
    { $faces ->
        [1] { $places }에 보일 수는 { $numbers }
       *[other] { $places }에 보일 수는 { $numbers } (순서는 상관없음)
    }
held-outer-sides = 바깥쪽 옆면 { $sides }개
