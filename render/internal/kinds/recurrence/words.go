package recurrence

import "github.com/cleave/cleave/render/internal/figure"

var words = figure.Catalog{
	"maths": {EN: `{{x}}`, ZH: `{{x}}`},
	"comma": {EN: `{{first}}, {{rest}}`, ZH: `{{first}}，{{rest}}`},
	"plus":  {EN: `{{first}} $+$ {{rest}}`, ZH: `{{first}} $+$ {{rest}}`},

	"opening": {
		EN: `To solve {{recurrence}}, draw its calls as a tree. {{cost}}`,
		ZH: `为求解 {{recurrence}}，把递归调用画成一棵树。{{cost}}`,
	},
	"root":      {EN: `The root has size {{n}} and, apart from its calls, costs {{f}}.`, ZH: `根结点的规模为 {{n}}，除递归调用外的代价为 {{f}}。`},
	"root-free": {EN: `The root has size {{n}} and costs nothing apart from its calls.`, ZH: `根结点的规模为 {{n}}，除递归调用外没有代价。`},
	"root-simplified": {
		EN: `Constant factors and lower terms do not change the bound, so let the root, of size {{n}}, cost {{f}}.`,
		ZH: `常数因子和低阶项不影响渐近界，所以把规模为 {{n}} 的根结点的代价记为 {{f}}。`,
	},
	"root-O": {
		EN: `Up to a constant factor the root, of size {{n}}, costs at most {{f}}, so let it cost that.`,
		ZH: `不计常数因子，规模为 {{n}} 的根结点的代价至多为 {{f}}，就按这个上界计算。`,
	},
	"root-Ω": {
		EN: `Up to a constant factor the root, of size {{n}}, costs at least {{f}}, so let it cost that.`,
		ZH: `不计常数因子，规模为 {{n}} 的根结点的代价至少为 {{f}}，就按这个下界计算。`,
	},
	"rounded": {
		EN: `Rounding a size or adding a constant to it does not change the bound, so leave that out. {{level}}`,
		ZH: `对规模取整或加减常数不影响渐近界，可以略去。{{level}}`,
	},

	"level": {
		EN: `Level {{i}} has {{nodes}} subproblems of size {{size}}. Each costs {{each}}, so the level costs {{cost}}.`,
		ZH: `第 {{i}} 层有 {{nodes}} 个规模为 {{size}} 的子问题，每个的代价为 {{each}}，合计 {{cost}}。`,
	},
	"level-lone": {
		EN: `Level {{i}} has one subproblem, of size {{size}}. Its cost is {{cost}}.`,
		ZH: `第 {{i}} 层只有一个子问题，规模为 {{size}}，代价为 {{cost}}。`,
	},
	"level-uneven": {
		EN: `Level {{i}} has {{nodes}} subproblems, with sizes from {{least}} to {{size}}. Their total cost is {{cost}}.`,
		ZH: `第 {{i}} 层有 {{nodes}} 个子问题，规模从 {{least}} 到 {{size}} 不等，代价合计 {{cost}}。`,
	},
	"any-level": {
		EN: `In general, level $i$ has {{nodes}} subproblems of size {{size}}. Each costs {{each}}, so the level costs {{cost}}.`,
		ZH: `一般地，第 $i$ 层有 {{nodes}} 个规模为 {{size}} 的子问题，每个的代价为 {{each}}，合计 {{cost}}。`,
	},
	"any-level-uneven": {
		EN: `Until the first branch ends, level $i$ has {{nodes}} subproblems, and their total cost is {{cost}}.`,
		ZH: `在最短的分支结束之前，第 $i$ 层有 {{nodes}} 个子问题，代价合计 {{cost}}。`,
	},
	"leaves": {
		EN: `The size falls to a constant after {{height}} levels, where there are {{leaves}} leaves of constant cost.`,
		ZH: `经过 {{height}} 层，规模降为常数，此时有 {{leaves}} 个叶结点，每个的代价都是常数。`,
	},
	"leaf": {
		EN: `The size falls to a constant after {{height}} levels, at a single leaf of constant cost.`,
		ZH: `经过 {{height}} 层，规模降为常数，唯一的叶结点的代价也是常数。`,
	},
	"leaves-uneven": {
		EN: `The shortest branch ends after {{least}} levels and the longest after {{height}}. ` +
			`{{equation}} So the leaves number {{leaves}}.`,
		ZH: `最短的分支有 {{least}} 层，最长的有 {{height}} 层。{{equation}}所以叶结点数为 {{leaves}}。`,
	},
	"equation": {EN: `Solving {{sum}} gives {{root}}.`, ZH: `由 {{sum}} 解得 {{root}}。`},

	"compare":            {EN: `Compare each level with the one above. {{working}}`, ZH: `比较相邻两层的代价。{{working}}`},
	"have-ratio":         {EN: `level costs have the ratio`, ZH: `各层代价的公比为`},
	"near-ratio":         {EN: `the ratio of level costs tends to`, ZH: `相邻两层的代价之比趋于`},
	"compare-master":     {EN: `As in {{form}}, {{have}} {{ratio}}.`, ZH: `对照 {{form}}，{{have}} {{ratio}}。`},
	"compare-akra-bazzi": {EN: `Until a branch ends, {{have}} {{ratio}}.`, ZH: `在最短的分支结束之前，{{have}} {{ratio}}。`},
	"compare-unrolling":  {EN: `For large $n$, the ratio of level costs tends to {{ratio}}.`, ZH: `$n$ 很大时，相邻两层的代价之比趋于 {{ratio}}。`},
	"compare-exponential": {
		EN: `{{f}} grows so fast that the ratio of level costs tends to 0.`,
		ZH: `{{f}} 增长极快，相邻两层的代价之比趋于 0。`,
	},
	"compare-free": {EN: `Every level above the leaves costs 0.`, ZH: `叶结点以上各层的代价都是 0。`},

	"sum-free":   {EN: `only the leaves cost anything`, ZH: `只有叶结点有代价`},
	"sum-leaves": {EN: `the costs grow, so the leaves dominate`, ZH: `代价逐层递增，总代价由叶结点决定`},
	"sum-root":   {EN: `the costs shrink, so the root dominates`, ZH: `代价逐层递减，总代价由根结点决定`},
	"sum-balanced": {
		EN: `{{levels}} levels cost {{f}} each`,
		ZH: `共 {{levels}} 层，每层的代价都是 {{f}}`,
	},
	"sum-ragged": {
		EN: `the first {{least}} levels cost {{f}} each, and the rest, down to {{height}}, cost no more`,
		ZH: `前 {{least}} 层每层的代价都是 {{f}}，此后直到第 {{height}} 层，每层都不超过这个值`,
	},
	"sum-slow": {
		EN: `{{levels}} levels cost $\Theta({{f}})$ on average`,
		ZH: `共 {{levels}} 层，平均每层 $\Theta({{f}})$`,
	},
	"sum-harmonic": {
		EN: `the levels add up like a harmonic series`,
		ZH: `各层代价之和形如调和级数`,
	},
	"sum-converges": {
		EN: `the levels form a convergent series, whose sum has the order of the leaves' cost`,
		ZH: `各层代价构成收敛级数，总和与叶结点的代价同阶`,
	},

	"master":          {EN: `Master theorem, case {{case}}`, ZH: `主定理情况 {{case}}`},
	"master-extended": {EN: `Master theorem, extended case 2`, ZH: `主定理情况 2 的推广`},
	"akra-bazzi":      {EN: `Akra–Bazzi method`, ZH: `Akra–Bazzi 方法`},
	"unrolling":       {EN: `Unrolling`, ZH: `迭代展开`},
	"conclusion":      {EN: `{{method}}: {{verdict}}.`, ZH: `{{method}}：{{verdict}}。`},
	"total":           {EN: `{{method}}: {{verdict}}. Hence {{answer}}.`, ZH: `{{method}}：{{verdict}}，故 {{answer}}。`},
	"total-O": {
		EN: `{{method}}: {{verdict}}. The recurrence gives only an upper bound, so {{answer}}.`,
		ZH: `{{method}}：{{verdict}}。递归式只给出上界，故 {{answer}}。`,
	},
	"total-Ω": {
		EN: `{{method}}: {{verdict}}. The recurrence gives only a lower bound, so {{answer}}.`,
		ZH: `{{method}}：{{verdict}}。递归式只给出下界，故 {{answer}}。`,
	},

	"column-level": {EN: "level", ZH: "层"},
	"column-nodes": {EN: "nodes", ZH: "结点数"},
	"column-size":  {EN: "size", ZH: "规模"},
	"column-cost":  {EN: "level cost", ZH: "该层代价"},
	"column-order": {EN: "cost’s order", ZH: "代价的阶"},
	"column-rule":  {EN: "recurrence", ZH: "递归式"},
	"column-exact": {EN: "solution", ZH: "解"},
	"row-leaves":   {EN: "leaves", ZH: "叶"},
	"row-total":    {EN: "total", ZH: "合计"},

	"bars-rough": {EN: `The bars show that ratio alone, without slower factors.`, ZH: `条形只反映这个比值，不含增长较慢的因子。`},
	"weighted":   {EN: `Counts of subproblems are rounded up.`, ZH: `子问题的个数按向上取整绘制。`},

	"changed": {
		EN: `$n=2^m$, {{substitution}} $\;\Rightarrow\;$ {{recurrence}}`,
		ZH: `$n=2^m$，{{substitution}} $\;\Rightarrow\;$ {{recurrence}}`,
	},
	"change": {
		EN: `A root of $n$ is a fraction of its logarithm. So put $n=2^m$ and {{substitution}}, and {{recurrence}} becomes {{changed}}.`,
		ZH: `对 $n$ 开方，相当于把它的对数按比例缩小。令 $n=2^m$，{{substitution}}，则 {{recurrence}} 化为 {{changed}}。`,
	},
	"change-vanishes": {
		EN: `Its cost shrinks exponentially in $m$, so it adds no more than the leaves do and is left out.`,
		ZH: `其代价随 $m$ 按指数递减，总和不超过叶结点的阶，可以略去。`,
	},
	"change-back": {
		EN: `As $m=\log_2 n$ and {{substitution}}, this gives {{answer}}.`,
		ZH: `代回 $m=\log_2 n$，{{substitution}}，得 {{answer}}。`,
	},

	"exact-opening": {EN: `Solve {{recurrence}} exactly.`, ZH: `求 {{recurrence}} 的精确解。`},
	"exact-ladder":  {EN: `Take {{sizes}}, so that every call has a whole size.`, ZH: `设 {{sizes}}，使每次调用的规模都是整数。`},
	"exact-f":       {EN: `Write {{f}}.`, ZH: `记 {{f}}。`},
	"unroll":        {EN: `Applying the recurrence to {{call}} gives {{sum}}.`, ZH: `用递归式展开 {{call}}，得 {{sum}}。`},
	"pattern":       {EN: `After $i$ steps the right side is {{sum}}.`, ZH: `展开 $i$ 步后，右边为 {{sum}}。`},
	"unrolled":      {EN: `At {{i}} the call reaches {{base}}.`, ZH: `当 {{i}} 时，递归到达 {{base}}。`},
	"summed":        {EN: `Adding up the series gives {{exact}}.`, ZH: `求和得 {{exact}}。`},
	"summed-free":   {EN: `Putting in that value gives {{exact}}.`, ZH: `代入得 {{exact}}。`},
	"summed-rounded": {
		EN: `Add up the series. Any other $n$ takes as many steps as its rounded logarithm says, so {{exact}}.`,
		ZH: `对级数求和。对其他的 $n$，展开的步数是对数取整后的值，故 {{exact}}。`,
	},
	"characteristic": {
		EN: `The calls alone are satisfied by {{guess}} when {{equation}}. This is the characteristic equation.`,
		ZH: `只看递归调用，{{guess}} 是解当且仅当 {{equation}}。这就是特征方程。`,
	},
	"form": {EN: `Its roots give the solution the form {{form}}.`, ZH: `由特征根可知，解形如 {{form}}。`},
	"form-cost": {
		EN: `Its roots, with terms like those of the cost, give the solution the form {{form}}.`,
		ZH: `由特征根以及代价中各项的形式可知，解形如 {{form}}。`,
	},
	"fitted": {EN: `{{count}} successive terms fix the constants, so {{exact}}.`, ZH: `由连续 {{count}} 项确定各常数，得 {{exact}}。`},
	"checked": {
		EN: `The solution {{exact}} agrees with the terms that the recurrence itself gives.`,
		ZH: `解 {{exact}} 与按递归式逐项算出的值一致。`,
	},
	"exact-gaps":  {EN: `It need not hold for other $n$.`, ZH: `对其他的 $n$，此式未必成立。`},
	"exact-bound": {EN: `Hence {{answer}}.`, ZH: `故 {{answer}}。`},
	"inexact":     {EN: `These methods find no exact solution.`, ZH: `用这些方法求不出精确解。`},
	"inexact-unknown": {
		EN: `An exact solution needs an equation with no $\Theta$, $O$ or $\Omega$ in it.`,
		ZH: `只有不含渐近记号的等式才有精确解。`,
	},
	"inexact-undefined": {
		EN: `No term follows from the base cases, so there is no exact solution.`,
		ZH: `由给定的初始条件算不出任何一项，故没有精确解。`,
	},
	"inexact-irrational": {
		EN: `Some terms cannot be computed as fractions, so no exact solution is given.`,
		ZH: `有些项无法算成分数，故不给出精确解。`,
	},

	"case":     {EN: `case {{case}}`, ZH: `情况 {{case}}`},
	"for-some": {EN: `{{condition}} for some $\epsilon>0$`, ZH: `对某个 $\epsilon>0$ 有 {{condition}}`},
	"regular": {
		EN: `{{condition}} for some $\epsilon>0$, and {{regularity}} for some $\lambda<1$ and all large $n$`,
		ZH: `对某个 $\epsilon>0$ 有 {{condition}}，且对某个 $\lambda<1$ 和充分大的 $n$ 有 {{regularity}}`,
	},
	"general-case1": {
		EN: `Case 1: if {{condition}}, the costs grow geometrically and the leaves dominate, so {{answer}}.`,
		ZH: `情况 1：若 {{condition}}，则代价按几何级数递增，由叶结点决定，{{answer}}。`,
	},
	"general-case2": {
		EN: `Case 2: if {{condition}}, all the levels have costs of the same order, so {{answer}}.`,
		ZH: `情况 2：若 {{condition}}，则各层代价同阶，{{answer}}。`,
	},
	"general-case3": {
		EN: `Case 3: if {{condition}}, the costs shrink geometrically and the root dominates, so {{answer}}.`,
		ZH: `情况 3：若 {{condition}}，则代价按几何级数递减，由根结点决定，{{answer}}。`,
	},
	"general-total": {
		EN: `This is the master theorem: the total lies in the leaves, in every level alike, or in the root.`,
		ZH: `这就是主定理：总代价或由叶结点决定，或由各层均摊，或由根结点决定。`,
	},

	"alt-general": {
		EN: `The recursion tree of {{recurrence}}, with level costs that grow, stay level or shrink in the master theorem's three cases.`,
		ZH: `{{recurrence}} 的递归树；在主定理的三种情况下，各层代价分别递增、持平和递减。`,
	},
	"alt-exact": {
		EN: `The working that solves {{recurrence}}, beside its first terms: {{exact}}.`,
		ZH: `{{recurrence}} 的求解过程及其前几项：{{exact}}。`,
	},
	"alt": {
		EN: `The recursion tree of {{recurrence}}, with a bar for each level's cost: {{verdict}}, and {{answer}}.`,
		ZH: `{{recurrence}} 的递归树，每层的代价用条形表示：{{verdict}}，{{answer}}。`,
	},

	"setting": {
		EN: `An algorithm's running time satisfies {{recurrence}}, and is a positive constant for small $n$.`,
		ZH: `某算法的运行时间满足 {{recurrence}}，且 $n$ 较小时为正的常数。`,
	},
	"setting-bases":    {EN: `An algorithm's cost satisfies {{recurrence}}.`, ZH: `某算法的代价满足 {{recurrence}}。`},
	"conventions-tree": {EN: `These rules are for the tree alone. {{rest}}`, ZH: `以下约定只用于递归树。{{rest}}`},
	"conventions": {
		EN: `The root is level 0. For the cost $f(n)$ outside the calls, take its fastest-growing term with coefficient 1. ` +
			`Ignore rounding.`,
		ZH: `根结点为第 0 层。递归调用以外的代价 $f(n)$ 只取最高阶项，系数按 1 计。不考虑取整。`,
	},
	"conventions-leaves": {EN: `Take the leaves to have size 1.`, ZH: `叶结点的规模按 1 计。`},
	"conventions-case": {
		EN: `Name a case by where the cost lies in the recursion tree.`,
		ZH: `请按代价在递归树中的分布说明属于哪种情况。`,
	},
	"conventions-master": {
		EN: `In case 1 of the master theorem the leaves dominate, in case 2 the levels are balanced, ` +
			`and in case 3 the root dominates. {{rest}}`,
		ZH: `主定理的情况 1 指叶结点占主导，情况 2 指各层代价相当，情况 3 指根结点占主导。{{rest}}`,
	},
	"column-tree": {EN: "recursion tree", ZH: "递归树"},
	"which-master": {
		EN: `Which case of the master theorem applies? Say why in your working.`,
		ZH: `该递归式属于主定理的哪种情况？在过程中说明理由。`,
	},
	"which-tree": {
		EN: `Do the costs of the levels grow geometrically, shrink geometrically, or neither?`,
		ZH: `递归树各层的代价是按几何级数递增、按几何级数递减，还是两者都不是？`,
	},
	"ask-answer": {EN: `{{which}} Give the tightest asymptotic bound on {{T}}.`, ZH: `{{which}}给出 {{T}} 尽可能紧的渐近界。`},
	"ask-case":   {EN: `{{which}}`, ZH: `{{which}}`},
	"ask-bound": {
		EN: `Give the tightest asymptotic bound on {{T}}. Say why in your working.`,
		ZH: `给出 {{T}} 尽可能紧的渐近界，并在过程中说明理由。`,
	},
	"ask-exact": {EN: `Find {{T}} exactly, and check it against the first terms.`, ZH: `求 {{T}} 的精确解，并用前几项验证。`},
	"ask-exact-on": {
		EN: `Find {{T}} exactly for {{sizes}}, and check it against the first terms.`,
		ZH: `当 {{sizes}} 时，求 {{T}} 的精确解，并用前几项验证。`,
	},
	"ask-levels-unaided": {
		EN: `For levels 0, 1, 2 and $i$ of the recursion tree and for its leaves, give the number of nodes, the size of each, ` +
			`and the cost of the whole level.`,
		ZH: `写出递归树第 0、1、2、$i$ 层和叶结点层的结点数、每个结点的规模以及该层的总代价。`,
	},
	"ask-levels": {
		EN: `Fill in the table for levels 0, 1, 2 and $i$ and for the leaves: the number of nodes, the size of each, ` +
			`and the cost of the whole level.`,
		ZH: `填表：写出第 0、1、2、$i$ 层和叶结点层的结点数、每个结点的规模以及该层的总代价。`,
	},
	"where-leaves":   {EN: `the leaves dominate`, ZH: `叶结点占主导`},
	"where-balanced": {EN: `the levels are balanced`, ZH: `各层代价相当`},
	"where-root":     {EN: `the root dominates`, ZH: `根结点占主导`},
	"key-answer":     {EN: `{{method}}: {{where}}, and {{answer}}.`, ZH: `{{method}}：{{where}}，{{answer}}。`},
	"key-case":       {EN: `{{method}}: {{where}}.`, ZH: `{{method}}：{{where}}。`},
	"key-bound":      {EN: `{{answer}}.`, ZH: `{{answer}}。`},
	"key-levels": {
		EN: `Level $i$ has {{nodes}} {{nodes|node|nodes}} of size {{size}} and costs {{cost}}; the leaves cost {{leaves}}.`,
		ZH: `第 $i$ 层有 {{nodes}} 个规模为 {{size}} 的结点，代价为 {{cost}}；叶结点层的代价为 {{leaves}}。`,
	},
	"work-root": {EN: `Level 0 is the root, of size $n$. Its cost is {{f}}.`, ZH: `第 0 层只有根结点，规模为 $n$，代价为 {{f}}。`},
	"work-master": {
		EN: `Here $a={{a}}$ and $b={{b}}$, so $\log_b a={{p}}$. Take $f(n)={{f}}$.`,
		ZH: `这里 $a={{a}}$，$b={{b}}$，所以 $\log_b a={{p}}$。取 $f(n)={{f}}$。`,
	},

	"mistake-took-leaves": {
		EN: `This is what taking the leaves to dominate gives. Compare their number with the cost at the root.`,
		ZH: `这是认为叶结点占主导得到的结果。请比较叶结点的个数与根结点的代价。`,
	},
	"mistake-took-balanced": {
		EN: `This is what taking every level to cost the same gives. Compare the cost of level 1 with that of the root.`,
		ZH: `这是认为各层代价相同得到的结果。请比较第 1 层与根结点的代价。`,
	},
	"mistake-took-root": {
		EN: `This is what taking the root to dominate gives. The levels beneath it cost too much to leave out.`,
		ZH: `这是认为根结点占主导得到的结果。下面各层的代价不能忽略。`,
	},
	"mistake-one-node": {
		EN: `These are the costs of one node of each level, not of the whole level.`,
		ZH: `这是每层一个结点的代价，而不是整层的代价。`,
	},
	"mistake-unshrunk-cost": {
		EN: `This is what charging every node the cost of the root gives. A node pays for its own size.`,
		ZH: `这是把每个结点的代价都算作根结点的代价得到的结果。结点的代价取决于它自己的规模。`,
	},
	"mistake-one-term": {EN: `This is only one term of the exact solution.`, ZH: `这只是精确解中的一项。`},
}
