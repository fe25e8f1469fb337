//go:build unix

package harness

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"net"
	"slices"
	"sync"
	"sync/atomic"
)

// link is one connection through a Proxy.
type link struct {
	proxy          *Proxy
	client, server net.Conn
	job, attempt   atomic.Int64 // of the checkpoint under way; 0 outside one
	// rowsOf holds Claimed or Loading while the server's next rows answer such a request.
	rowsOf         atomic.Value
	claimStatement *string // the name under which the client has prepared its claim
	loads          bool    // a load has begun its transaction, and not yet its query
	claimed        bool    // the answer to a claim has named an attempt
	last           Moment  // that the client's messages have reached
}

func (l *link) run() {
	var both sync.WaitGroup
	// The client's first message has no type byte.
	both.Go(func() { l.relay(l.client, l.server, 0, l.requestMoment) })
	both.Go(func() { l.relay(l.server, l.client, 1, l.answerMoment) })
	both.Wait()
}

// relay passes messages on until either end is gone, and then hangs up on the receiver.
func (l *link) relay(from, to net.Conn, typeBytes int, momentOf func(kind byte, body []byte) Moment) {
	defer hangUp(to)
	defer l.proxy.awaitNetwork()
	in, out := bufio.NewReaderSize(from, 64<<10), bufio.NewWriterSize(to, 64<<10)
	var message []byte
	for err := error(nil); err == nil; typeBytes = 1 {
		if message, err = readMessage(in, message, typeBytes); err != nil {
			return
		}
		if moment := momentOf(message[0], message[typeBytes+4:]); moment != "" {
			_ = out.Flush() // The next Write reports a failure.
			l.proxy.reach(l, moment)
		}
		l.proxy.awaitNetwork()
		if _, err = out.Write(message); err == nil && in.Buffered() == 0 {
			err = out.Flush()
		}
	}
}

func readMessage(in *bufio.Reader, buffer []byte, typeBytes int) ([]byte, error) {
	head, err := in.Peek(typeBytes + 4)
	if err != nil {
		return nil, err
	}
	size := typeBytes + int(binary.BigEndian.Uint32(head[typeBytes:]))
	buffer = slices.Grow(buffer[:0], size)[:size]
	_, err = io.ReadFull(in, buffer)
	return buffer, err
}

// requestMoment follows a checkpoint through its messages: a Query that calls the
// fence, a CopyDone for each table, and Binds of which only COMMIT's has no parameter.
func (l *link) requestMoment(kind byte, body []byte) (moment Moment) {
	l.followClaimsAndLoads(kind, body)
	switch {
	case kind == 'Q' && l.opens(body):
		moment = Opening
	case l.job.Load() == 0:
		return ""
	case kind == 'c':
		moment = Copying
	case kind == 'B' && bindsNothing(body):
		moment = Locked
	case kind == 'B' && l.last != Closing:
		moment = Closing
	default:
		return ""
	}
	l.last = moment
	return moment
}

// followClaimsAndLoads notes a Bind of the claim's statement, or the first in a
// transaction that has an attempt's tag and is no checkpoint.
func (l *link) followClaimsAndLoads(kind byte, body []byte) {
	switch kind {
	case 'P':
		if names := bytes.SplitN(body, []byte{0}, 3); bytes.Contains(names[1], []byte("perceptron.claim(")) {
			l.claimStatement = new(string(names[0]))
		}
	case 'Q':
		_, tag, tagged := bytes.Cut(body, []byte("'perceptrail attempt "))
		var attempt int64
		_, err := fmt.Sscanf(string(tag), "%d", &attempt)
		if l.loads = tagged && err == nil && !bytes.Contains(body, []byte("perceptron.fence(")); l.loads {
			l.attempt.Store(attempt)
		}
	case 'B':
		if l.loads {
			l.loads = false
			l.rowsOf.Store(Loading)
		} else if l.claimStatement != nil && *l.claimStatement == string(bytes.SplitN(body, []byte{0}, 3)[1]) {
			l.rowsOf.Store(Claimed)
		}
	}
}

// claimedAttempt reads the row that answers a claim, whose fourth and last value is the attempt's id or null.
func claimedAttempt(row []byte) (attempt int64, ok bool) {
	if binary.BigEndian.Uint16(row) != 4 || bytes.HasSuffix(row, []byte{0xff, 0xff, 0xff, 0xff}) {
		return 0, false
	}
	return int64(binary.BigEndian.Uint64(row[len(row)-8:])), true
}

func (l *link) opens(query []byte) bool {
	_, call, found := bytes.Cut(query, []byte("perceptron.fence("))
	if !found {
		return false
	}
	var job, attempt int64
	_, err := fmt.Sscanf(string(call), "%d, %d", &job, &attempt)
	l.job.Store(job)
	l.attempt.Store(attempt)
	return err == nil
}

// bindsNothing reads a Bind: two names, then the counts of formats and of parameters.
func bindsNothing(body []byte) bool {
	return bytes.HasPrefix(bytes.SplitN(body, []byte{0}, 3)[2], []byte{0, 0, 0, 0})
}

func (l *link) answerMoment(kind byte, body []byte) Moment {
	switch {
	case kind == 'D' && l.rowsOf.CompareAndSwap(Loading, Moment("")):
		return Loading
	case kind == 'D' && l.rowsOf.Load() == Claimed:
		if attempt, ok := claimedAttempt(body); ok {
			l.claimed = true
			l.attempt.Store(attempt)
		}
	case kind == 'C' && string(body) == "COMMIT\x00" && l.claimed:
		return Claimed
	case kind == 'C' && string(body) == "COMMIT\x00" && l.job.Load() != 0:
		return Committed
	case kind == 'Z' && string(body) == "I":
		l.job.Store(0)
		l.rowsOf.Store(Moment(""))
		l.claimed = false
	}
	return ""
}

// hangUp closes what may be closed already.
func hangUp(ends ...io.Closer) {
	for _, end := range ends {
		_ = end.Close()
	}
}
