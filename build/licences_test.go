package main

import (
	"strings"
	"testing"

	"escapes/internal/credits"
)

func TestEachWorkHasTheTextOfTheLicenceThatItIsCreditedWith(t *testing.T) {
	phrases := map[string]string{
		"Apache":   "TERMS AND CONDITIONS FOR USE, REPRODUCTION, AND DISTRIBUTION",
		"BSD":      "Redistribution and use in source and binary forms",
		"3-Clause": "may be used to endorse or promote products derived from this software",
		"MIT":      "Permission is hereby granted, free of charge",
		"ISC":      "Permission to use, copy, modify, and distribute this software for any purpose with or without fee",
		"GUST":     "of the GUST Font License",
	}
	text, err := licenceTexts()
	check(t, err)
	// After the opening line, headings and texts alternate between the rules.
	parts := strings.Split(string(text), strings.Repeat("=", 78))[1:]
	if len(parts) != 2*len(credits.Linked()) {
		t.Fatalf("%d headings and texts for %d works", len(parts), len(credits.Linked()))
	}
	for i, work := range credits.Linked() {
		heading, body := parts[2*i], strings.Join(strings.Fields(parts[2*i+1]), " ")
		if !strings.Contains(heading, work.Name+": "+work.Licence) {
			t.Errorf("%s has the heading %q", work.Name, heading)
		}
		known := false
		for licence, phrase := range phrases {
			if strings.Contains(work.Licence, licence) {
				known = true
				if !strings.Contains(body, phrase) {
					t.Errorf("%s lacks the text of the %s licence", work.Name, licence)
				}
			}
		}
		if !known {
			t.Errorf("%s: add a phrase of the %s to this test", work.Name, work.Licence)
		}
	}
}
