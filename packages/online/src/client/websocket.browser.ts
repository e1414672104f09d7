export default WebSocket
