#include "app/cli/command.h"
#include "core/workflows/public_data.h"

#include <QJsonObject>

namespace mps {
namespace {

void downloadData(const Arguments& arguments, Console& console) {
    const PublicData data = publicData();
    const QString folder = arguments.has("out") ? arguments.text("out") : data.defaultFolder();
    console.remark(Text::tr("{0} Licence: {1}.").with(data.credit.toStdString(), data.licence.toStdString()));
    download(data, folder, console.job());
    console.remark(Text::tr("Train on it with: metapath train \"{0}\" --label-from folder --where {1}")
                       .with(folder.toStdString(), data.options.conditions.front()));
    if (arguments.wantsJson())
        printJson(QJsonObject{{"out", folder}});
}

} // namespace

Command downloadCommand() {
    return {"download",
            Text::tr("Download CrisisLexT6, a public set of labelled tweets, from its authors."),
            {{"--out", Text::tr("The folder. By default, one in your data folder.")}},
            downloadData};
}

} // namespace mps
