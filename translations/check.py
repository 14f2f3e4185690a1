"""Lists the faults of some .ts files, and exits with 1 if there are any."""

import re
import sys
from collections.abc import Iterator
from xml.etree import ElementTree

# A stray brace would make std::format throw, and a lost filter would hide files.
PLACEHOLDER = re.compile(r"%\d|\{[^{}]*\}|[{}]|\*\.\w+|;;")


def faults(path: str) -> Iterator[str]:
    for message in ElementTree.parse(path).iter("message"):
        source = message.findtext("source", "")
        # A string with a count has a form for each of the language's plurals.
        forms = [form.text or "" for form in message.iter("numerusform")] or [message.findtext("translation", "")]
        if not all(forms) or message.find("translation[@type]") is not None:
            yield f"{path}: untranslated: {source}"
        elif any(set(PLACEHOLDER.findall(source)) != set(PLACEHOLDER.findall(form)) for form in forms):
            yield f"{path}: other placeholders: {source}"
        elif "%Ln" in source and "%Ln" not in forms[-1]:
            yield f"{path}: no count: {source}"


if __name__ == "__main__":
    sys.exit("\n".join(fault for path in sys.argv[1:] for fault in faults(path)) or None)
