"""Slow and obvious twins of the kernels, written from the definitions. Samples are tuples."""

import functools
import itertools
import math
from collections import Counter

import msgspec


def strings(alphabet, longest, shortest=0):
    lengths = range(shortest, longest + 1)
    return [each for n in lengths for each in itertools.product(alphabet, repeat=n)]


def shortlex(sample):
    return len(sample), sample


def prefixes(samples):
    return {sample[:n] for sample in samples for n in range(len(sample) + 1)}


def rule_set(grammar):
    """Rules as (lhs, token or None, nonterminal or None)."""
    rules = msgspec.to_builtins(grammar)["rules"]
    return {
        (
            rule["lhs"],
            rule["rhs"][0]["terminal"] if rule["rhs"] else None,
            rule["rhs"][1] if len(rule["rhs"]) == 2 else None,
        )
        for rule in rules
    }


def derives(rules, start, sample):
    if not sample:
        return (start, None, None) in rules
    return any(
        derives(rules, rest, sample[1:]) if rest else len(sample) == 1
        for lhs, token, rest in rules
        if lhs == start and token == sample[0]
    )


def derivative(samples, prefix):
    return frozenset(s[len(prefix) :] for s in samples if s[: len(prefix)] == prefix)


def canonical_nonterminals(positive):
    """The derivatives U1, U2, ... in order."""
    ordered = [derivative(positive, z) for z in sorted(prefixes(positive), key=shortlex)]
    return list(dict.fromkeys([ordered[0], *(each for each in ordered if each != {()})]))


def derivations(positive, name):
    """Each sample's rules, where `name` renames a derivative."""
    for sample in positive:
        names = [name(derivative(positive, sample[:n])) for n in range(max(len(sample), 1))]
        yield list(zip(names, sample or [None], [*names[1:], None], strict=True))


def k_tail_names(positive, k):
    def tail(strings):
        return frozenset(each for each in strings if len(each) <= k)

    tails = list(dict.fromkeys(map(tail, canonical_nonterminals(positive))))
    return lambda strings: f"N{tails.index(tail(strings)) + 1}"


def choice_bits(used_rules):
    """Code each choice in turn by the counts so far plus a half."""
    used_rules = list(used_rules)
    choices, seen, bits = Counter(lhs for lhs, *_ in set(used_rules)), Counter(), 0.0
    for rule in used_rules:
        bits -= math.log2((seen[rule] + 0.5) / (seen[rule[0]] + choices[rule[0]] / 2))
        seen.update([rule, rule[0]])
    return bits


def sample_bits(derivations, start, lengths_are_free):
    """The shorter of the two codes for samples with these derivations."""
    used = [rule for each in derivations for rule in each]
    if not lengths_are_free:
        return choice_bits(used)

    @functools.cache
    def paths(name, length):
        if not length:
            return name is None or (name, None, None) in used
        return sum(
            paths(rest, length - 1) for lhs, token, rest in set(used) if lhs == name and token
        )

    lengths = [sum(token is not None for _, token, _ in each) for each in derivations]
    bits = 2 * math.log2(max(lengths) + 1) + 1
    for seen, length in enumerate(lengths):
        chance = (lengths[:seen].count(length) + 0.5) / (seen + (max(lengths) + 1) / 2)
        bits += math.log2(paths(start, length) / chance)
    return min(bits, choice_bits(used))


def live_states(rules, start, alphabet):
    """The size of the minimal automaton less its sink, by subsets and table filling."""

    def step(subset, token):
        return frozenset(rest for lhs, t, rest in rules if lhs in subset and t == token)

    subsets = [frozenset([start])]
    for subset in subsets:
        subsets += {step(subset, token) for token in alphabet} - set(subsets)
    subsets += {frozenset()} - set(subsets)
    accepts = {s: None in s or any((each, None, None) in rules for each in s) for s in subsets}
    pairs = list(itertools.product(subsets, repeat=2))
    differ = {(a, b) for a, b in pairs if accepts[a] != accepts[b]}
    while (
        more := {
            (a, b) for a, b in pairs if any((step(a, t), step(b, t)) in differ for t in alphabet)
        }
        - differ
    ):
        differ |= more
    return len({frozenset(b for b in subsets if (a, b) not in differ) for a in subsets}) - 1


def merged(block, one, other):
    """The partition of prefixes with two blocks joined, and then whatever determinism needs."""
    block, pending = dict(block), [(one, other)]
    while pending:
        a, b = (block[each] for each in pending.pop())
        block = {prefix: a if name == b else name for prefix, name in block.items()}
        targets = {}
        for prefix in filter(None, block):
            earlier = targets.setdefault((block[prefix[:-1]], prefix[-1]), prefix)
            if block[earlier] != block[prefix]:
                pending = [(earlier, prefix)]
    return block


def red_blue(positive, negative, by_evidence):
    """The block of each prefix, with no undo log, no memory of failures and no cached score."""
    wanted = sorted(prefixes(positive), key=shortlex)
    block = {prefix: prefix for prefix in prefixes([*positive, *negative])}
    reds = [()]

    def evidence(red, blue):
        trial = merged(block, red, blue)
        if {trial[s] for s in positive} & {trial[s] for s in negative}:
            return None
        return len({block[s] for s in positive + negative}) - len(
            {trial[s] for s in positive + negative}
        )

    def weight(blue):
        below = {block[blue]}
        while more := {block[p] for p in block if p and block[p[:-1]] in below} - below:
            below |= more
        return len(below & {block[s] for s in positive + negative})

    while True:
        red_blocks = {block[red] for red in reds}
        fringe = {block[p] for p in block if p and block[p[:-1]] in red_blocks} - red_blocks
        firsts = {block[p]: p for p in reversed(wanted)}
        blues = sorted((firsts[name] for name in fringe if name in firsts), key=shortlex)
        if not blues:
            return block
        best = None
        for blue in sorted(blues, key=weight, reverse=True) if by_evidence else blues[:1]:
            if best and weight(blue) <= best[0]:
                break
            legal = [
                (score, red, blue) for red in reds if (score := evidence(red, blue)) is not None
            ]
            if not legal:
                best = None
                reds.append(blue)
                break
            best = max([best, *legal] if best else legal, key=lambda m: m[0] * by_evidence)
        if best:
            block = merged(block, best[1], best[2])


def longest_matches(accepts, tokens):
    spans, begin = [], 0
    while begin < len(tokens):
        ends = [end for end in range(begin + 1, len(tokens) + 1) if accepts(tokens[begin:end])]
        spans += [(begin, ends[-1])] if ends else []
        begin = ends[-1] if ends else begin + 1
    return spans


def fewest_states(positive, negative, alphabet, most):
    """Of a complete automaton that fits, by trying every table; None if it needs more."""
    for size in range(1, most + 1):
        cells = list(itertools.product(range(size), alphabet))
        for targets in itertools.product(range(size), repeat=len(cells)):
            table = dict(zip(cells, targets, strict=True))
            ends = [{end_state(table, sample) for sample in each} for each in (positive, negative)]
            if not ends[0] & ends[1]:
                return size
    return None


def end_state(table, sample):
    return functools.reduce(lambda state, token: table[state, token], sample, 0)


def partitions(names):
    if not names:
        return [[]]
    return [
        [*rest[:i], [names[0], *block], *rest[i + 1 :]]
        for rest in partitions(names[1:])
        for i, block in enumerate([*rest, []])
    ]


def label_likelihood(block, positive, negative, share, noise):
    """A block accepts with the chance `share`, and a label is wrong with the chance `noise`."""
    total = 0.0
    for name in set(block.values()):
        yes, no = (sum(block[s] == name for s in each) for each in (positive, negative))
        right = 1 - noise
        total += math.log(share * right**yes * noise**no + (1 - share) * right**no * noise**yes)
    return total


def usage_likelihood(block, positive, choices):
    """Predict each choice in turn from its block's counts so far, with a prior of one sample."""
    seen, total = Counter(), 0.0
    for sample in positive:
        for place, token in enumerate([*sample, None]):
            name = block[sample[:place]]
            total += math.log((seen[name, token] + 1 / choices) / (seen[name,] + 1))
            seen.update([(name, token), (name,)])
    return total
