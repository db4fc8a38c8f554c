package picture

import "github.com/cleave/cleave/render/internal/figure"

var words = figure.Catalog{
	"alt":   {EN: `A run of a Python program.`, ZH: `一段 Python 程序的运行过程。`},
	"begin": {EN: `The call is {{call}}.`, ZH: `要计算的是 {{call}}。`},
	"with":  {EN: `{{call}} with {{facts}}`, ZH: `{{call}}（其中 {{facts}}）`},
	"begin-failing": {
		EN: `The smallest failing input that was found is {{call}}.`,
		ZH: `找到的最小出错输入是 {{call}}。`,
	},
	"only-changes": {EN: `The run is long, so the steps show only calls and changes.`, ZH: `运行较长，各步只展示调用和变化。`},
	"only-data":    {EN: `The run is long, so the steps show only calls and changes to the data.`, ZH: `运行较长，各步只展示调用和数据的变化。`},
	"only-calls":   {EN: `The run is long, so the steps show only calls.`, ZH: `运行较长，各步只展示调用。`},
	"only-ends":    {EN: `The run is too long to follow, so only its result is shown.`, ZH: `运行过长，只展示结果。`},
	"shallow": {
		EN: `The run is long, so the steps show only calls down to depth {{depth}}.`,
		ZH: `运行较长，各步只展示深度不超过 {{depth}} 的调用。`,
	},
	"sampled": {
		EN: `The run is long, so only {{shown}} of {{count}} steps are shown, at even intervals.`,
		ZH: `运行较长，只从 {{count}} 步中等距选出 {{shown}} 步。`,
	},
	"samples": {
		EN: `The run is long, so the steps are a sample from all through it.`,
		ZH: `运行较长，各步是从整个过程中抽取的。`,
	},

	"call":    {EN: `Call {{call}}.`, ZH: `调用 {{call}}。`},
	"again":   {EN: `Call {{call}} again.`, ZH: `再次调用 {{call}}。`},
	"cached":  {EN: `The cache answers {{call}} with {{value}}.`, ZH: `{{call}} 的结果 {{value}} 直接取自缓存。`},
	"returns": {EN: `{{call}} returns {{value}}.`, ZH: `{{call}} 返回 {{value}}。`},
	"done":    {EN: `{{call}} is done.`, ZH: `{{call}} 结束。`},
	"yields":  {EN: `{{call}} yields {{value}}.`, ZH: `{{call}} 产出 {{value}}。`},
	"raises":  {EN: `{{call}} raises {{error}}.`, ZH: `{{call}} 抛出异常 {{error}}。`},

	"true":       {EN: `{{test}} is true.`, ZH: `{{test}} 成立。`},
	"false":      {EN: `{{test}} is false.`, ZH: `{{test}} 不成立。`},
	"true-with":  {EN: `With {{facts}}, the test {{test}} is true.`, ZH: `此时 {{facts}}，故 {{test}} 成立。`},
	"false-with": {EN: `With {{facts}}, the test {{test}} is false.`, ZH: `此时 {{facts}}，故 {{test}} 不成立。`},
	"set":        {EN: `Set {{facts}}.`, ZH: `令 {{facts}}。`},
	"set-to":     {EN: `Set {{target}} to {{value}}.`, ZH: `把 {{target}} 设为 {{value}}。`},
	"at":         {EN: `That is at “{{code}}”.`, ZH: `出错的语句是“{{code}}”。`},
	"swap":       {EN: `Swap {{first}} and {{second}}.`, ZH: `交换 {{first}} 与 {{second}}。`},
	"swapped":    {EN: `That completes a swap.`, ZH: `至此完成一次交换。`},
	"stays":      {EN: `{{item}} is swapped with itself.`, ZH: `{{item}} 与自身交换。`},
	"append":     {EN: `Append {{value}} to {{list}}.`, ZH: `把 {{value}} 添到 {{list}} 末尾。`},
	"now":        {EN: `Now {{facts}}.`, ZH: `现在 {{facts}}。`},
	"prints":     {EN: `Print “{{text}}”.`, ZH: `输出“{{text}}”。`},
	"run":        {EN: `Run {{code}}.`, ZH: `执行 {{code}}。`},
	"and":        {EN: `{{first}} and {{second}}`, ZH: `{{first}}，{{second}}`},
	"comma":      {EN: `{{first}}, {{second}}`, ZH: `{{first}}，{{second}}`},

	"result":   {EN: `{{call}} returns {{value}}.`, ZH: `{{call}} 返回 {{value}}。`},
	"in-place": {EN: `{{call}} leaves the list as {{value}}.`, ZH: `{{call}} 把列表变为 {{value}}。`},
	"count":    {EN: `It takes {{calls}} calls.`, ZH: `共调用 {{calls}} 次。`},
	"wrong":    {EN: `{{call}} gives {{value}}, but {{expected}} is expected.`, ZH: `{{call}} 的结果是 {{value}}，而预期是 {{expected}}。`},
	"raised": {
		EN: `{{call}} should give {{expected}}, but raises {{error}}.`,
		ZH: `{{call}} 的结果应是 {{expected}}，却抛出异常 {{error}}。`,
	},
	"endless": {EN: `{{call}} should give {{expected}}, but does not stop.`, ZH: `{{call}} 的结果应是 {{expected}}，却没有停下来。`},
	"same-turn": {
		EN: `The loop is back at {{facts}}, just as on an earlier turn.`,
		ZH: `循环又回到 {{facts}}，与先前的一轮完全相同。`,
	},
	"same-state": {EN: `The loop is back where it was on an earlier turn.`, ZH: `循环又回到了先前一轮的状态。`},
	"same-call":  {EN: `{{call}} is called again within itself.`, ZH: `{{call}} 在自身之中又被原样调用。`},
	"cut": {
		EN: `{{call}} should give {{expected}}, but reaches a limit without stopping. Only its first steps are shown.`,
		ZH: `{{call}} 的结果应是 {{expected}}，却直到超出限制仍未停下。图中只展示开头的若干步。`,
	},
	"none-found": {
		EN: `No failure was found in {{tried}} {{tried|input|inputs}} of sizes up to {{largest}}, which is no proof that there is none.`,
		ZH: `试过 {{tried}} 个规模不超过 {{largest}} 的输入，未发现错误，但这并不能证明程序正确。`,
	},

	"label-input":    {EN: `input`, ZH: `输入`},
	"label-result":   {EN: `result`, ZH: `结果`},
	"label-expected": {EN: `expected`, ZH: `预期`},
	"label-actual":   {EN: `actual`, ZH: `实际`},
	"label-output":   {EN: `output`, ZH: `输出`},
	"label-cut":      {EN: `still running`, ZH: `仍在运行`},
	"label-endless":  {EN: `does not stop`, ZH: `不停止`},

	"no-helpers": {EN: `Calls of {{names}} are not drawn.`, ZH: `未画出对 {{names}} 的调用。`},
	"no-deeper":  {EN: `Calls below depth {{depth}} are not drawn.`, ZH: `未画出深度超过 {{depth}} 的调用。`},
	"more-links": {EN: `Links to a node that is already drawn are left out.`, ZH: `指向已画出结点的链接从略。`},
}
