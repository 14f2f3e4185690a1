#include "core/io/formats/xml_walk.h"

#include "core/base/text.h"
#include "core/io/limits.h"
#include "core/io/table.h"

namespace mps {

void walkXml(QXmlStreamReader& xml, const std::string& fileName, const Job& job, const std::function<void()>& visit) {
    job.report(Text::tr("Reading {0}").with(fileName));
    for (int depth = 0; !xml.atEnd();) {
        job.throwIfStopped();
        xml.readNext();
        depth += xml.isStartElement() ? 1 : xml.isEndElement() ? -1 : 0;
        if (depth > maximumNesting)
            throw InputError(
                atLine(fileName, xml.lineNumber(),
                       Text::tr("values are nested more than {0} deep, which is the limit.").with(maximumNesting)));
        if (xml.isStartElement() || xml.isEndElement() || xml.isCharacters())
            visit();
    }
    if (xml.hasError())
        throw InputError(atLine(fileName, xml.lineNumber(),
                                Text::tr("this is not valid XML. {0}").with(xml.errorString().toStdString())));
}

std::string attributeOf(const QXmlStreamReader& xml, QStringView name) {
    for (const QXmlStreamAttribute& attribute : xml.attributes())
        if (attribute.name() == name)
            return attribute.value().toString().toStdString();
    return {};
}

} // namespace mps
