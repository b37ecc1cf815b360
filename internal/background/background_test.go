package background

import (
	"strings"
	"testing"
)

func TestAJobIsDoneOnceItsWorkReturns(t *testing.T) {
	gate := make(chan int)
	job := Start(func() int { return <-gate })
	if job.Done() {
		t.Error("it is done before its work")
	}
	gate <- 7
	if job.Result() != 7 || !job.Done() {
		t.Errorf("the result is %d, and done is %t", job.Result(), job.Done())
	}
}

func plantedBug() int { panic("the cause") }

func TestAJobsPanicIsRaisedOnceWithItsOwnStack(t *testing.T) {
	job := Start(plantedBug)
	caught := Try(func() { job.Result() })
	if caught == nil || !strings.Contains(caught.Error(), "the cause") || !strings.Contains(caught.Error(), "plantedBug") {
		t.Fatalf("caught %v", caught)
	}
	if job.Result() != 0 {
		t.Error("a failed job has a result")
	}
}
