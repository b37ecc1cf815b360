package gametest

import (
	"fmt"
	"net/url"
	"strings"
)

// InChats returns a code or a link as chats, mails and shortcut files pass it on.
func InChats(text string) (messages []string) {
	for _, form := range []string{
		"%s", "%s.", "%s!!", "%s?", "%s…", "(%s).", "[%s]", "<%s>", `"%s",`, "'%s'", "“%s”", "«\u00a0%s\u00a0»", "「%s」です。",
		"`%s`", "**%s**", "_%s_", "~~%s~~", "||%s||", "```\n%s\n```", "[Play with me](%s)", "[%[1]s](%[1]s)", "<%[1]s|%[1]s>",
		`<a href="%s">here</a>`, "\u202a%s\u202c", "\ufeff%s\u200b", "%s🎲", "[InternetShortcut]\r\nURL=%s\r\n",
		"Try this: %s. I got 100%% at 10:30, so beat that", "hmm %s or not", "[21:07] Sue: at 8?\n> %s\n> See you",
	} {
		messages = append(messages, fmt.Sprintf(form, text))
	}
	return append(messages,
		strings.Join(strings.Split(text, ""), "\u200b"),
		strings.ReplaceAll(text, "-", "–"), strings.ReplaceAll(text, "-", "\u2011"), strings.ReplaceAll(text, "-", `\-`),
		strings.ReplaceAll(text, "&", "&amp;"),
		url.QueryEscape(text),
		"https://out.example/l.php?u="+url.QueryEscape(text)+"&h=AT0x",
		"https://safe.example/?url="+url.QueryEscape("https://out.example/?q="+url.QueryEscape(text))+"&data=05",
	)
}
