package pages

import "github.com/cleave/cleave/render/internal/figure"

var words = figure.Catalog{
	"markers":  {EN: "Answers for markers", ZH: "阅卷用答案"},
	"feedback": {EN: "Feedback", ZH: "批改反馈"},
	"summary":  {EN: "Summary of marking", ZH: "批改汇总"},
	"name":     {EN: "Name", ZH: "姓名"},
	"id":       {EN: "ID", ZH: "学号"},
	"student":  {EN: "Student", ZH: "学生"},
	"response": {EN: "Response", ZH: "作答"},
	"exercise": {EN: "Exercise {{number}}", ZH: "练习 {{number}}"},
	"question": {EN: "Question {{number}}", ZH: "第 {{number}} 题"},
	"worth":    {EN: "[{{marks}} {{marks|mark|marks}}]", ZH: "（{{marks}} 分）"},
	"answer":   {EN: "Answer. ", ZH: "答案："},

	"right":    {EN: "Right", ZH: "正确"},
	"partly":   {EN: "Partly right", ZH: "部分正确"},
	"wrong":    {EN: "Not right", ZH: "不正确"},
	"blank":    {EN: "Not answered", ZH: "未作答"},
	"unread":   {EN: "Not marked yet", ZH: "待批改"},
	"unmarked": {EN: "Not marked", ZH: "未批改"},

	"total":     {EN: "Total", ZH: "总分"},
	"not-final": {EN: "Not final: {{marks}} so far, of {{worth}}", ZH: "尚未批改完：目前 {{marks}} 分，满分 {{worth}} 分"},
	"comment":   {EN: "From your marker", ZH: "教师评语"},
	"yours":     {EN: "You answered: ", ZH: "你的答案："},
	"by-marker": {EN: "Your marker gave this mark.", ZH: "此分数由教师评定。"},
	"typed-only": {
		EN: "This mark is for your typed answer alone. Any working or drawing has not been marked.",
		ZH: "此分数只针对所填的答案，解题过程和作图未经批改。",
	},
	"item-differs": {
		EN: "Your answer first differs at item {{item}}, where you have {{got}} instead of {{want}}.",
		ZH: "你的答案从第 {{item}} 项开始不同：应为 {{want}}，你写的是 {{got}}。",
	},
	"group-differs": {
		EN: "Your answer first differs at item {{item}}, which should be {{want}}.",
		ZH: "你的答案从第 {{item}} 项开始不同：应为 {{want}}。",
	},
	"entry-differs": {
		EN: "Your answer first differs in row {{row}}, column {{column}}, where you have {{got}} instead of {{want}}.",
		ZH: "你的答案从第 {{row}} 行第 {{column}} 列开始不同：应为 {{want}}，你写的是 {{got}}。",
	},
	"stops-short": {EN: "Your answer stops before item {{item}}, which is {{want}}.", ZH: "你的答案缺少第 {{item}} 项：{{want}}。"},
	"runs-on":     {EN: "Your answer should stop after {{items}} {{items|item|items}}.", ZH: "答案只有 {{items}} 项，你多写了。"},
	"departure":   {EN: "The step where your answer differs.", ZH: "你的答案在这一步出现不同。"},
	"solved":      {EN: "Your exercise, solved.", ZH: "本题的求解结果。"},

	"students":   {EN: "Students", ZH: "学生人数"},
	"responded":  {EN: "Responses", ZH: "已作答"},
	"complete":   {EN: "Complete totals", ZH: "已有总分"},
	"open":       {EN: "Left to mark", ZH: "待批改"},
	"mean-total": {EN: "Their mean", ZH: "其平均分"},
	"mean":       {EN: "mean {{marks}}", ZH: "平均 {{marks}}"},
	"example":    {EN: "For example: ", ZH: "例如："},
	"by-part":    {EN: "How each part went", ZH: "各题情况"},
	"missing":    {EN: "There is no response from {{ids}}.", ZH: "以下学生没有作答记录：{{ids}}。"},
	"stray": {
		EN: "Line {{line}} is not marked, since no student matches “{{id}}”.",
		ZH: "第 {{line}} 行未批改：没有与“{{id}}”相符的学生。",
	},
	"repeats": {EN: "{{id}} has responses on lines {{lines}}. One is marked.", ZH: "{{id}} 在第 {{lines}} 行重复作答，已批改其中一份。"},
	"repeats-unmarked": {
		EN: "{{id}} has different responses on lines {{lines}}, so none is marked.",
		ZH: "{{id}} 在第 {{lines}} 行有不同的作答，均未批改。",
	},
	"own-total": {
		EN: "You gave {{id}} the total {{total}}. The marked parts add up to {{sum}}.",
		ZH: "你给 {{id}} 的总分是 {{total}}，已批改的各题之和为 {{sum}}。",
	},
	"open-advice": {
		EN: "Type these marks into the empty cells of marks.csv, and run cleave mark again.",
		ZH: "请把分数填入 marks.csv 的空白单元格，然后再次运行 cleave mark。",
	},
	"why-unread":    {EN: "This could not be read.", ZH: "无法识别此答案。"},
	"why-rewritten": {EN: "A spreadsheet may have changed what was typed.", ZH: "所填内容可能已被电子表格改动。"},
	"untyped":       {EN: "Nothing was typed for {{ids}}.", ZH: "以下学生没有录入答案：{{ids}}。"},
	"unchecked":     {EN: "Working to check", ZH: "待核对的解题过程"},
	"unchecked-advice": {
		EN: "These parts ask for working or a drawing, but their marks are for the typed answer alone. In marks.csv, change each mark " +
			"that needs it, clear the part from the column “working to check”, and run cleave mark again.",
		ZH: "以下各题还要求解题过程或作图，但目前的分数只针对所填的答案。请在 marks.csv 中按需改分，" +
			"从“working to check”一列中删去已核对的题，然后再次运行 cleave mark。",
	},
	"unchecked-for": {EN: "Check that of {{ids}}.", ZH: "请核对以下学生：{{ids}}。"},
	"own":           {EN: "Your own marks to check", ZH: "请核对的手动评分"},
	"own-advice": {
		EN: "These marks are kept. Clear one in marks.csv to have it marked afresh.",
		ZH: "以下分数均已保留。在 marks.csv 中清空某个分数，即可重新批改。",
	},
	"overruled": {EN: "You gave {{own}}, where cleave gives {{auto}}.", ZH: "你给了 {{own}} 分，cleave 评为 {{auto}} 分。"},
	"outdated":  {EN: "The response or its key has changed since you gave {{own}}.", ZH: "你给出 {{own}} 分之后，作答或答案已有变动。"},
}
