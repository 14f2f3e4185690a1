#pragma once

#include <QTcpServer>
#include <QTcpSocket>

#include <functional>

namespace mps {

/// Answers HTTP requests on the loopback interface. An empty answer is "not found".
class LoopbackServer : public QTcpServer {
public:
    explicit LoopbackServer(const std::function<QByteArray(const QByteArray& path)>& answer) {
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, this, [this, answer] {
            QTcpSocket* socket = nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, socket, [this, answer, socket] {
                ++requests;
                const QByteArray body = answer(socket->readAll().split(' ').value(1));
                socket->write(QByteArray(body.isEmpty() ? "HTTP/1.0 404 Not Found" : "HTTP/1.0 200 OK") +
                              "\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body);
                socket->disconnectFromHost();
            });
        });
    }

    int requests = 0;
};

} // namespace mps
