package tromino

import "github.com/cleave/cleave/render/internal/figure"

var words = figure.Catalog{
	"board": {
		EN: `The ${{side}}\times{{side}}$ board has a hole at {{hole}}. Its other {{cells}} cells are to be covered with L-shaped pieces.`,
		ZH: `${{side}}\times{{side}}$ 的棋盘在 {{hole}} 处缺一格，其余 {{cells}} 格要用 L 形骨牌覆盖。`,
	},
	"cuts": {
		EN: `Cut it into four ${{half}}\times{{half}}$ quadrants. Only the {{quadrant}} one has a hole.`,
		ZH: `把棋盘切成四个 ${{half}}\times{{half}}$ 的象限，只有{{quadrant}}象限有缺格。`,
	},
	"centre": {
		EN: `Lay piece 1 at the centre, opening towards the {{quadrant}}. It takes one cell from each of the other three quadrants.`,
		ZH: `在中心放第 1 块骨牌，开口朝向{{quadrant}}，它在其余三个象限中各占一格。`,
	},
	"apart": {
		EN: `Now each quadrant is a ${{half}}\times{{half}}$ board with one cell that needs no covering: the same problem, four times, at half the size.`,
		ZH: `现在每个象限都是恰有一格不必覆盖的 ${{half}}\times{{half}}$ 棋盘：同样的问题出现四次，边长减半。`,
	},
	"piece": {
		EN: `The ${{side}}\times{{side}}$ square at {{corner}} has its hole at {{hole}}, so piece {{n}} goes at its centre and opens towards the {{quadrant}}.`,
		ZH: `从 {{corner}} 起的 ${{side}}\times{{side}}$ 方块缺 {{hole}}，所以第 {{n}} 块骨牌放在它的中心，开口朝向{{quadrant}}。`,
	},
	"last-piece": {
		EN: `The $2\times2$ square at {{corner}} has its hole at {{hole}}. The other three cells are piece {{n}}.`,
		ZH: `从 {{corner}} 起的 $2\times2$ 方块缺 {{hole}}，剩下的三格正好是第 {{n}} 块骨牌。`,
	},
	"level": {
		EN: `Each of the {{squares}} squares of side {{side}} gets a centre piece that opens towards its hole, which makes {{laid}} pieces so far.`,
		ZH: `{{squares}} 个边长为 {{side}} 的方块各在中心放一块骨牌，开口朝向自己的缺格，至此共 {{laid}} 块。`,
	},
	"tiled": {
		EN: `All {{cells}} cells are covered, by $(4^{{k}}-1)/3={{count}}$ {{count|piece|pieces}}.`,
		ZH: `{{cells}} 格全部覆盖，共用 $(4^{{k}}-1)/3={{count}}$ 块骨牌。`,
	},
	"look": {
		EN: `The centre piece of the ${{side}}\times{{side}}$ square at {{corner}} misses {{cell}}, so look only in the quadrant that holds that cell.`,
		ZH: `从 {{corner}} 起的 ${{side}}\times{{side}}$ 方块，其中心骨牌没有盖住 {{cell}}，所以只需进入这一格所在的象限。`,
	},
	"found": {
		EN: `The centre piece of the ${{side}}\times{{side}}$ square at {{corner}} covers {{cell}}.`,
		ZH: `从 {{corner}} 起的 ${{side}}\times{{side}}$ 方块，其中心骨牌盖住了 {{cell}}。`,
	},
	"answer": {
		EN: `{{answer}}. Finding that took {{squares}} of the {{count}} {{count|piece|pieces}}.`,
		ZH: `{{answer}}。{{count}} 块骨牌中只查看了 {{squares}} 块。`,
	},
	"partners": {EN: `{{cell}} shares a piece with {{a}} and {{b}}`, ZH: `{{cell}} 与 {{a}}、{{b}} 同属一块`},
	"count":    {EN: `$(4^{{k}}-1)/3={{count}}$ {{count|piece|pieces}}`, ZH: `$(4^{{k}}-1)/3={{count}}$ 块骨牌`},
	"blocks": {
		EN: `Each L is filled exactly by {{pieces}} pieces: a square here is ${{block}}\times{{block}}$ cells.`,
		ZH: `图中每格代表 ${{block}}\times{{block}}$ 格，每个 L 恰由 {{pieces}} 块骨牌铺满。`,
	},
	"near-hole": {EN: `Around the hole {{cell}}`, ZH: `缺格 {{cell}} 附近`},
	"near-cell": {EN: `Around the cell {{cell}}`, ZH: `{{cell}} 附近`},

	"shape": {EN: `Shape {{n}} lacks the {{quadrant}} cell of its $2\times2$ box.`, ZH: `第 {{n}} 种形状缺少 $2\times2$ 方框的{{quadrant}}格。`},
	"shapes": {
		EN: `The four L-shaped pieces, numbered by the cell that each lacks: 1 top left, 2 top right, 3 bottom left, 4 bottom right.`,
		ZH: `四种 L 形骨牌按所缺的一格编号：1 左上，2 右上，3 左下，4 右下。`,
	},
	"quadrant-1": {EN: "top left", ZH: "左上"},
	"quadrant-2": {EN: "top right", ZH: "右上"},
	"quadrant-3": {EN: "bottom left", ZH: "左下"},
	"quadrant-4": {EN: "bottom right", ZH: "右下"},

	"alt": {
		EN: `A board of {{side}} by {{side}} cells with a hole at {{hole}}, tiled by {{count}} L-shaped {{count|piece|pieces}}.`,
		ZH: `{{side}}×{{side}} 的棋盘在 {{hole}} 处缺一格，由 {{count}} 块 L 形骨牌铺满。`,
	},
	"alt-query": {EN: `{{board}} The cell {{answer}}.`, ZH: `{{board}}{{answer}}。`},

	"accepted":      {EN: `Accepted: {{count}} {{count|piece covers|pieces cover}} every cell but the hole.`, ZH: `通过：{{count}} 块骨牌恰好铺满缺格以外的方格。`},
	"unread":        {EN: `Line {{line}} does not hold a piece.`, ZH: `第 {{line}} 行读不出骨牌。`},
	"bad-shape":     {EN: `Line {{line}}: the shape at {{cell}} is {{shape}}, not 1, 2, 3 or 4.`, ZH: `第 {{line}} 行：{{cell}} 处的形状编号是 {{shape}}，应为 1 至 4。`},
	"off-board":     {EN: `Line {{line}}: cell {{cell}} is off the board.`, ZH: `第 {{line}} 行：方格 {{cell}} 在棋盘之外。`},
	"on-hole":       {EN: `Line {{line}}: the piece covers the hole at {{cell}}.`, ZH: `第 {{line}} 行：骨牌盖住了缺格 {{cell}}。`},
	"covered-twice": {EN: `Line {{line}}: {{cell}} is also under line {{other}} (dashed).`, ZH: `第 {{line}} 行：方格 {{cell}} 已被第 {{other}} 行的骨牌（虚线）覆盖。`},
	"never-covered": {EN: `Cell {{cell}} is never covered.`, ZH: `方格 {{cell}} 没有被覆盖。`},
	"line-numbers":  {EN: `Pieces are numbered by their lines in the answer.`, ZH: `骨牌上的数字是它在答案中的行号。`},
	"later-pieces":  {EN: `Pieces after the fault are paler, and drawn only where they fit.`, ZH: `出错之后的骨牌颜色较浅，且只画出放得下的。`},
	"locator":       {EN: `The part shown, on the ${{side}}\times{{side}}$ board`, ZH: `${{side}}\times{{side}}$ 棋盘上的位置`},

	"counter-name": {EN: "tromino tiling", ZH: "棋盘覆盖"},
	"counter-size": {EN: "side of the board", ZH: "棋盘边长"},
	"counter-unit": {EN: "pieces laid", ZH: "骨牌数"},
}
