select_instead = Shift キーとマウスで行を選択してください
kiosk_not_set_up = このゲームは設定に誤りがあります。管理者が --kiosk なしで起動すると理由が表示されます。
