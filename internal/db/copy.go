package db

import (
	"bytes"
	"context"
	"io"
	"sync"

	"github.com/jackc/pgx/v5/pgconn"
)

const (
	chunkBytes = 256 << 10
	// queuedChunks lets the producer run ahead of the server through a burst.
	queuedChunks = 32

	// CopyBytes is about the most memory that the rows on their way to the server take.
	CopyBytes = 2 * queuedChunks * chunkBytes
)

var chunks = sync.Pool{New: func() any { return new(wire) }}

// copyStream is a COPY that runs while its rows are being made.
type copyStream struct {
	queue  chan *wire
	cancel context.CancelFunc
	ended  chan struct{}
	err    error // set before ended is closed
}

func copySQL(target string) string { return "COPY " + target + " FROM STDIN (FORMAT binary)" }

// startCopy begins a COPY into target, a table with its columns. conn is busy
// until finish or abort returns.
func startCopy(ctx context.Context, conn *pgconn.PgConn, target string) *copyStream {
	ctx, cancel := context.WithCancel(ctx)
	c := &copyStream{queue: make(chan *wire, queuedChunks), cancel: cancel, ended: make(chan struct{})}
	go func() {
		defer close(c.ended)
		defer cancel()
		_, c.err = conn.CopyFrom(ctx, framed(&chunkReader{queue: c.queue, stop: ctx.Done()}), copySQL(target))
	}()
	return c
}

// send queues the rows, and returns an empty buffer for the next ones.
func (c *copyStream) send(rows *wire) (*wire, error) {
	select {
	case c.queue <- rows:
		return newChunk(), nil
	case <-c.ended:
		return rows, c.err
	}
}

// finish sends the last rows, and waits until the server has taken all.
func (c *copyStream) finish(rows *wire) error {
	if _, err := c.send(rows); err != nil {
		return err
	}
	close(c.queue)
	<-c.ended
	return c.err
}

// abort ends the COPY if it still runs, which leaves the connection closed.
func (c *copyStream) abort() {
	c.cancel()
	<-c.ended
}

// copyRows is a COPY of rows that are all at hand.
func copyRows(ctx context.Context, conn *pgconn.PgConn, target string, rows wire) error {
	if len(rows) == 0 {
		return nil
	}
	_, err := conn.CopyFrom(ctx, bytes.NewReader(bytes.Join([][]byte{[]byte(copyHeader), rows, []byte(copyTrailer)}, nil)), copySQL(target))
	return err
}

func framed(rows io.Reader) io.Reader {
	return io.MultiReader(bytes.NewBufferString(copyHeader), rows, bytes.NewBufferString(copyTrailer))
}

func newChunk() *wire {
	chunk := chunks.Get().(*wire)
	*chunk = (*chunk)[:0]
	return chunk
}

type chunkReader struct {
	queue  <-chan *wire
	stop   <-chan struct{}
	chunk  *wire
	unread []byte
}

func (r *chunkReader) Read(p []byte) (int, error) {
	for len(r.unread) == 0 {
		if r.chunk != nil {
			chunks.Put(r.chunk)
			r.chunk = nil
		}
		select {
		case r.chunk = <-r.queue:
		case <-r.stop:
			return 0, context.Canceled
		}
		if r.chunk == nil {
			return 0, io.EOF
		}
		r.unread = *r.chunk
	}
	n := copy(p, r.unread)
	r.unread = r.unread[n:]
	return n, nil
}
