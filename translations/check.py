"""Lists the faults of some .ts files, and exits with 1 if there are any."""

import re
import sys
from collections.abc import Iterator
from xml.etree import ElementTree

# A stray brace would make std::format throw, and a lost filter would hide files.
PLACEHOLDER = re.compile(r"%\d|\{[^{}]*\}|[{}]|\*\.\w+|;;")


def faults(path: str) -> Iterator[str]:
    for message in ElementTree.parse(path).iter("message"):
        source, translation = message.findtext("source", ""), message.findtext("translation", "")
        if not translation or message.find("translation[@type]") is not None:
            yield f"{path}: untranslated: {source}"
        elif set(PLACEHOLDER.findall(source)) != set(PLACEHOLDER.findall(translation)):
            yield f"{path}: other placeholders: {source}"


if __name__ == "__main__":
    sys.exit("\n".join(fault for path in sys.argv[1:] for fault in faults(path)) or None)
