//! Puts the Chinese of an answer into the English words that the scanner knows.

/// The English, and the simplified and traditional phrases that it stands for. The longest phrase
/// that fits wins.
const PHRASES: [(&str, &str); 14] = [
    ("inf", "无穷大 無窮大 无穷 無窮"),
    ("wall", "墙 牆"),
    ("not", "无 無 没 沒 不 未 失败 失敗 不是"),
    ("found", "找到 存在 可达 可達 可以 成功 有解 有路 有通路 有路径 有路徑"),
    ("steps", "步 步数 步數 移动次数 移動次數"),
    ("cost", "代价 代價 花费 花費 费用 費用 成本 权值 權值"),
    ("routes", "方案数 方案數 方案总数 方案總數 路径数 路徑數 路径条数 路徑條數 条路 條路 种 種"),
    ("path", "路径 路徑 路线 路線 通路 路"),
    ("visited", "访问 訪問 遍历 遍歷 拜訪 走訪 扩展 擴展 出队 出隊"),
    ("time", "用时 用時 耗时 耗時 运行时间 執行時間"),
    ("length", "长度 長度 距离 距離 答案 结果 結果 解 出口 终点 終點"),
    ("the", "最短 最少 最小 最优 最優 总 總 共 一共 的 为 為 是 有 需要 需 要 至少 如下 不同"),
    ("the", "迷宫 迷宮 起点 起點 从 從 到 到达 到達 走 走出 了 法 能 该 該 此 一条 一條 顺序 順序"),
    ("the", "坐标 座標 节点 節點 结点 格子 个 個 输出 輸出 径 徑 走法 方案"),
];
const MOVES: [(char, &str); 4] = [('上', "up"), ('右', "right"), ('下', "down"), ('左', "left")];

pub(super) fn in_english(line: &str) -> String {
    let symbols: Vec<char> = line.chars().collect();
    let mut english = String::new();
    for stretch in symbols.chunk_by(|&a, &b| is_han(a) == is_han(b)) {
        let text: String = stretch.iter().collect();
        if is_han(stretch[0]) {
            english += &format!(" {} ", words(&text).join(" "));
        } else {
            english += &text;
        }
    }
    english
}

fn is_han(symbol: char) -> bool {
    ('\u{3400}'..='\u{9fff}').contains(&symbol)
}

/// What is not known stays as it is, for the scanner to skip in a label and to refuse elsewhere.
fn words(mut text: &str) -> Vec<&str> {
    let as_move = |symbol| MOVES.iter().find(|(each, _)| *each == symbol).map(|(_, name)| *name);
    let moves: Option<Vec<_>> = text.chars().filter(|&it| it != '向').map(as_move).collect();
    match (text, moves) {
        ("是" | "能", _) => return vec!["yes"],
        ("否", _) => return vec!["no"],
        (_, Some(moves)) => return moves,
        (_, None) => {}
    }
    let mut words = Vec::new();
    while let Some(first) = text.chars().next() {
        let phrases = PHRASES
            .iter()
            .flat_map(|&(english, phrases)| phrases.split(' ').map(move |each| (english, each)));
        let longest =
            phrases.filter(|(_, each)| text.starts_with(each)).max_by_key(|(_, each)| each.len());
        let unknown = &text[..first.len_utf8()];
        let (word, phrase) = longest.unwrap_or((unknown, unknown));
        words.push(word);
        text = &text[phrase.len()..];
    }
    words
}
