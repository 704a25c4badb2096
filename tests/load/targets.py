"""The figures beside their targets, for people."""


def lines_of(figures):
    yield f"{figures['kortlek']['pupils']} pupils on {figures['kortlek']['database']}"
    yield f"{'':48}{'Kortlek':>9}{'Against':>9}{'Ratio':>7}{'Target':>8}"
    for name, value, base, most in _rows(figures["floor"], figures["kortlek"]):
        ratio = value / base if base else value
        compared = f"{base:>9}{ratio:>7.2f}" if base else " " * 16
        verdict = "" if most is None else f"{most:>8}  {'met' if ratio <= most else 'MISSED'}"
        yield f"{name:48}{value:>9}{compared}{verdict}"


def _rows(floor, own):
    yield "CPU ms for a move, and the floor", own["cpu_ms_per_move"], floor["cpu_ms_per_move"], 2.5
    yield "p50 ms, and the floor", own["p50_ms"], floor["p50_ms"], None
    yield "p99 ms, and the floor", own["p99_ms"], floor["p99_ms"], 4
    yield (
        "Per cent of a core at that pace, and the floor",
        own["cpu_percent"],
        floor["cpu_percent"],
        None,
    )
    yield "MiB, and the floor", own["rss_mib"], floor["rss_mib"], 2.2
    yield "MiB with the pool", own["rss_with_pool_mib"], None, None
    yield "Bytes for a seat and a move, at most", own["bytes_per_seat"]["most"], None, 2000
    yield "Moves lost", own["moves_lost"], None, 0
    if "busy_p99_ms" in own:
        yield (
            "p99 ms during other work, and the floor's calm",
            own["busy_p99_ms"],
            floor["p99_ms"],
            30,
        )
        yield "MiB with the pool after that", own["busy_rss_with_pool_mib"], None, None
        yield "CPU ms to start the server's first class", own["first_class_cpu_ms"], None, None
        yield "CPU ms to start the next class", own["next_class_cpu_ms"], None, None
    if "soak" in own:
        yield from _rows_of_a_full_run(own)


def _rows_of_a_full_run(own):
    yield "p99 ms of the disk's sync alone", own["disk_sync_ms"]["p99"], None, None
    yield "p99 ms as matches turn over, and without", own["turnover"]["p99_ms"], own["p99_ms"], None
    cpu, few, long = (_in_floors(run) for run in (own, own["few_pupils"], own["long_history"]))
    yield "CPU in floors, and with a tenth of the pupils", cpu, few, 1.3
    yield "The same with ten times the history, and without", long, cpu, 1.3
    memory = own["soak"]["rss_mib"]
    yield "MiB after the soak, and halfway", memory[-1], memory[len(memory) // 2], 1.02
    yield (
        "CPU ms to deal a match and seat its pupils",
        own["soak"]["cpu_ms_per_new_match"],
        None,
        None,
    )
    for game, page in (own["page"] or {}).items():
        yield f"KB from the first page to the table, {game}", page["to_the_table_kb"], None, 150
        yield f"ms to answer a tap, at most, {game}", page["tap_longest_ms"], None, 100


def _in_floors(run):
    return round(run["cpu_ms_per_move"] / run["floor_cpu_ms_per_move"], 2)
