"""How far a sampled mean may be from the true one."""

Z_95 = 1.959963984540054
_T_95 = (12.706205, 4.302653, 3.182446, 2.776445, 2.570582, 2.446912)


def t_95(freedom: int) -> float:
    """Student's t for a 95% interval. Past the table, Fisher's series is right to 0.0002."""
    if freedom <= len(_T_95):
        return _T_95[freedom - 1]
    z, part = Z_95, 1 / freedom
    terms = (
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return z + sum([term * part**power for power, term in enumerate(terms, 1)])
