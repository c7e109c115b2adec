package search

import "slices"

// A checkpoint comes after this many steps or this much work, which bounds the replay that a seek needs.
const checkpointSteps, checkpointWork = 300_000, 2_500_000

// A Player moves back and forth through one run. It keeps a few checkpoints
// and replays from the nearest, not a snapshot per step.
type Player struct {
	now         moment
	checkpoints []checkpoint
	// writes holds every entry that was put in the table, in order. A checkpoint
	// needs only their number, where a copy of the table would take 8 MB.
	writes    queue
	levels    []int32 // the steps that took a value with a higher count than any before
	deepest   int64
	recording Recording
	recorded  bool
}

type moment struct {
	*Search
	tally tally
}

type checkpoint struct {
	moment
	writes int
}

func (p *Player) checkpoint() checkpoint {
	return checkpoint{moment{p.now.withTable(nil), p.now.tally}, p.writes.size()}
}

func (p *Player) restore(c checkpoint) {
	table := p.now.table
	clear(table)
	for i := range c.writes {
		e := p.writes.at(i)
		table[e.value()-c.low] = e
	}
	p.now = moment{c.withTable(table), c.tally}
}

// NewPlayer returns a player that has not yet recorded its run.
func NewPlayer(r Request) (*Player, error) {
	s, err := Start(r)
	if err != nil {
		return nil, err
	}
	p := &Player{now: moment{s, newTally(s)}, recording: newRecording(s)}
	p.noteWrite()
	p.checkpoints = []checkpoint{p.checkpoint()}
	return p, nil
}

// Record does about that much more work on the first pass over the run. It
// returns the work done so far, and the recording once the run has ended.
func (p *Player) Record(work int) (int, *Recording) {
	for until := p.now.work + work; !p.recorded; {
		if p.now.event.ends() {
			p.recorded = true
			p.recording.finish(p.now.Search)
			break
		}
		if p.now.work >= until {
			return p.now.work, nil
		}
		p.step()
		p.recording.observe(p.now.Search)
		p.noteWrite()
		p.noteLevel()
		last := p.checkpoints[len(p.checkpoints)-1]
		if p.now.steps >= last.steps+checkpointSteps || p.now.work >= last.work+checkpointWork {
			p.checkpoints = append(p.checkpoints, p.checkpoint())
		}
	}
	return p.recording.Work, &p.recording
}

// Seek returns the state after that step, from 0 to Recording.LastStep. It
// first completes the recording, if need be.
func (p *Player) Seek(step int) (Frame, error) {
	p.Record(MaxBudget + 1)
	if step < 0 || step > p.recording.LastStep {
		return Frame{}, outOfRange("step", 0, int64(p.recording.LastStep), "")
	}
	nearest := p.checkpoints[0]
	for _, checkpoint := range p.checkpoints {
		if checkpoint.steps <= step {
			nearest = checkpoint
		}
	}
	if p.now.steps > step || p.now.steps < nearest.steps {
		p.restore(nearest)
	}
	for p.now.steps < step {
		p.step()
	}
	f := p.now.frame()
	at, isStart := slices.BinarySearch(p.levels, int32(step))
	if at > 0 {
		f.PreviousLevel = int(p.levels[at-1])
	}
	if f.StartsLevel = isStart; isStart {
		at++
	}
	if f.NextLevel = p.recording.LastStep; at < len(p.levels) {
		f.NextLevel = int(p.levels[at])
	}
	return f, nil
}

// Bytes estimates the memory that the player holds.
func (p *Player) Bytes() int {
	// A queue's checkpoints share its blocks, but each has a stack of its own.
	entries := len(p.now.table) + p.writes.size()
	if !p.now.recursive {
		entries += p.now.pushes
	}
	for _, c := range p.checkpoints {
		if holder := c.traits(); holder.Holder == "stack" || holder.Shifts {
			entries += c.waiting.size()
		}
	}
	return 8*entries + 4*len(p.levels) + len(p.now.arrivals)
}

func (p *Player) noteWrite() {
	if p.now.written != 0 {
		p.writes.push(p.now.written)
	}
}

func (p *Player) noteLevel() {
	if s := p.now; s.event == taken && (p.levels == nil || s.current.count() > p.deepest) {
		p.levels, p.deepest = append(p.levels, int32(s.steps)), s.current.count()
	}
}

func (p *Player) step() {
	p.now.step()
	if p.now.event == pushed {
		p.now.tally.add(p.now.next-p.now.low, p.now.current.count()+p.now.costs[p.now.op])
	}
}
