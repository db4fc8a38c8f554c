package markdown

import "strings"

// words are in English, then Chinese. A # stands for a number.
var words = map[string][2]string{
	"fig": {"Figure #", "图 #"}, "tbl": {"Table #", "表 #"}, "eq": {"Equation #", "式 (#)"}, "sec": {"Section #", "第 # 节"},
	"thm": {"Theorem #", "定理 #"}, "lem": {"Lemma #", "引理 #"}, "cor": {"Corollary #", "推论 #"},
	"prp": {"Proposition #", "命题 #"}, "cnj": {"Conjecture #", "猜想 #"},
	"def": {"Definition #", "定义 #"}, "exm": {"Example #", "例 #"}, "exr": {"Exercise #", "练习 #"}, "alg": {"Algorithm #", "算法 #"},
	"exr in an exam": {"Question #", "第 # 题"},
	"proof":          {"Proof", "证明"}, "solution": {"Solution", "解答"},
	"note": {"Note", "说明"}, "tip": {"Tip", "提示"},
	"important": {"Important", "重要"}, "warning": {"Warning", "警告"}, "caution": {"Caution", "注意"},
	"mark": {"[# mark]", "（# 分）"}, "marks": {"[# marks]", "（# 分）"},
	"choose one": {"Choose one.", "（单选）"}, "choose all": {"Choose all that apply.", "（多选）"}, "answer": {"Answer.", "答案："},
	"info": {"Info", "信息"}, "abstract": {"Abstract", "摘要"}, "question": {"Question", "问题"}, "example": {"Example", "示例"},
	"success": {"Success", "成功"}, "failure": {"Failure", "失败"}, "danger": {"Danger", "危险"}, "quote": {"Quote", "引用"},
	"not run": {"The code that makes this was not run.", "生成此内容的代码未运行。"},
	"done":    {"done", "已完成"}, "to do": {"to do", "未完成"},
	", ": {", ", "、"}, "(": {"(", "（"}, ")": {")", "）"}, "after a name": {".", ""},
}

// Word returns one of cleave's words in the page's language.
func (s Style) Word(key string) string {
	if s.Chinese {
		return words[key][1]
	}
	return words[key][0]
}

// NameOf returns what a reference calls a target, such as "Figure 1".
func (s Style) NameOf(target *Target) string {
	word := target.Prefix
	if word == "exr" && target.InExam {
		word = "exr in an exam"
	}
	return strings.Replace(s.Word(word), "#", target.Number, 1)
}
