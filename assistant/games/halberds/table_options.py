"""The rulings that a table can change."""

from assistant.rules.roster import Option

OPTIONS = {
    "death_table": Option(
        "death and dismemberment", "a character at zero hits rolls on the table", ("death", "dismemberment", "deadly")
    ),
    "losers_always_hurt": Option(
        "losers always hurt",
        "a losing attacker takes hits even for a missed spell",
        ("losing attackers always hurt", "losing attackers are always hurt"),
        excludes="losers_never_hurt",
    ),
    "losers_never_hurt": Option(
        "losers never hurt",
        "a losing attacker only loses the initiative",
        ("losing attackers never hurt", "losing attackers are never hurt"),
        excludes="losers_always_hurt",
    ),
    "ties_pass_initiative": Option(
        "ties pass the initiative", "on a tie the defender gets the initiative", ("ties pass initiative",)
    ),
    "no_spill": Option(
        "no spill", "hits on a group stop at one member", ("never spill", "no spill over", "no spillover")
    ),
    "guard_once": Option("guard once", "guarding lasts for one roll", ("guard for one roll", "one roll guard")),
}
