from tests.absent import ABSENT

collect_ignore = ABSENT
